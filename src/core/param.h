/* A parameter, declared once. Its slider, its flag, its help, its place in a recipe and its
 * validation all come from this row. Every value is an int: a switch is 0 or 1, a choice an index.
 */
#pragma once

#include "core/error.h"

typedef enum { MW_PARAM_INT, MW_PARAM_SWITCH, MW_PARAM_CHOICE } MwParamKind;

typedef struct {
  const char *name;  /* in recipes and flags */
  const char *label; /* label, help and group are marked with N_() and translated where shown */
  const char *help;
  const char *group;
  MwParamKind kind;
  int min, max, initial;
  int slider_min,
    slider_max;       /* the range in which something happens, unless 0; the rest can be typed */
  const char *within; /* the parameter just short of whose value the slider ends */
  bool odd;           /* a drag lands on odd values */
  bool percent;       /* shown with a % sign */
  bool automatic;     /* -1 leaves it to the program, and is shown as "auto" */
  bool folded;        /* rarely used: the window folds it away */
  bool added;         /* since release 1: recipes name it only when it is off its default */
  const char *const *choices; /* NULL-terminated */
  const char *at_most;        /* the parameter that this one may not exceed */
  const char *needs;          /* the parameter that, while 0, leaves this one without effect */
  guint
    needs_one_of; /* instead of any but 0: the values of that one, as bits, that give it effect */
  const char *unless;     /* the parameter that, while not 0, leaves this one without effect */
  const char *twin;       /* the parameter that the window moves with this one until unlinked */
  const char *twin_label; /* the label of the two together */
} MwParam;

/* Rows of a table. Further fields follow as designators: `.folded = true`. A table ends in `{ 0 }`.
 */
#define MW_INT(name_, label_, group_, min_, max_, initial_, help_, ...)                            \
  {                                                                                                \
    .name = (name_), .label = (label_), .help = (help_), .group = (group_), .kind = MW_PARAM_INT,  \
    .min = (min_), .max = (max_), .initial = (initial_), __VA_ARGS__                               \
  }
#define MW_PERCENT(name_, label_, group_, initial_, help_, ...)                                    \
  MW_INT (name_, label_, group_, 0, 100, initial_, help_, .percent = true, __VA_ARGS__)
#define MW_SWITCH(name_, label_, group_, initial_, help_, ...)                                     \
  {                                                                                                \
    .name = (name_), .label = (label_), .help = (help_), .group = (group_),                        \
    .kind = MW_PARAM_SWITCH, .max = 1, .initial = (initial_), __VA_ARGS__                          \
  }
/* @choices_ is an array that ends in NULL. */
#define MW_CHOICE(name_, label_, group_, choices_, initial_, help_, ...)                           \
  {                                                                                                \
    .name = (name_), .label = (label_), .help = (help_), .group = (group_),                        \
    .kind = MW_PARAM_CHOICE, .max = G_N_ELEMENTS (choices_) - 2, .initial = (initial_),            \
    .choices = (choices_), __VA_ARGS__                                                             \
  }

static inline int
mw_param_slider_start (const MwParam *param)
{
  return param->slider_min ? param->slider_min : param->min;
}

/* Reads a value as it is typed: a number, on or off, or a choice's name. */
bool mw_param_parse (const MwParam *param, const char *text, int *value, GError **error);

/* The other way round. The caller frees the text. */
char *mw_param_format (const MwParam *param, int value);
