#include "cli/arguments.h"

#include "core/words.h"
#include "formats/format.h"
#include "generate/registry.h"

typedef struct {
  char *name;        /* without the dashes */
  const char *value; /* or NULL */
  bool taken;
} Flag;

static void
flag_clear (void *flag)
{
  g_free (((Flag *) flag)->name);
}

void
mw_arguments_free (MwArguments *arguments)
{
  g_array_unref (arguments->flags);
  g_ptr_array_unref (arguments->known);
  g_free (arguments);
}

static bool
is_switch_named (const MwParam *param, const char *name)
{
  return param->kind == MW_PARAM_SWITCH && g_str_equal (param->name, name);
}

/* The operand is not yet known, so a switch of any generator counts. */
static bool
is_bare_switch (const char *name)
{
  if (g_str_equal (name, "invert") || g_str_equal (name, "diagonal") || g_str_equal (name, "mend"))
    return true;
  for (int option = 0; option < MW_OPTION_COUNT; option++)
    if (is_switch_named (mw_option_param (option), name))
      return true;
  const MwGenerator *generator;
  const MwParam *param;
  for (int i = 0; (generator = mw_registry_get (i)); i++)
    for (int k = 0; (param = mw_generator_param (generator, k)); k++)
      if (is_switch_named (param, name))
        return true;
  return false;
}

/* A lone dash names a standard stream, and -1 is a number. */
static bool
is_flag (const char *word)
{
  return word[0] == '-' && word[1] && !g_ascii_isdigit (word[1]);
}

/* Whether the word after a flag is its value. A switch may stand bare before the operand. */
static bool
takes_next (const MwArguments *arguments, const char *name, const char *next)
{
  if (!next || is_flag (next) || g_str_equal (name, "json"))
    return false;
  return arguments->operand || !is_bare_switch (name) || g_str_equal (next, "on")
         || g_str_equal (next, "off");
}

/* Adds the flag at words[0], and returns how many words it used. */
static int
add_flag (MwArguments *arguments, char **words)
{
  const char *word = words[0];
  Flag flag = { 0 };
  if (g_str_equal (word, "-o")) {
    flag.name = g_strdup ("output");
  } else {
    const char *equals = strchr (word + 2, '=');
    flag.name = equals ? g_strndup (word + 2, equals - word - 2) : g_strdup (word + 2);
    flag.value = equals ? equals + 1 : NULL;
  }
  bool uses_next = !flag.value && takes_next (arguments, flag.name, words[1]);
  if (uses_next)
    flag.value = words[1];
  else if (!flag.value && is_bare_switch (flag.name))
    flag.value = "on";
  g_array_append_val (arguments->flags, flag);
  return 1 + uses_next;
}

static bool
add_operand (MwArguments *arguments, const char *word, GError **error)
{
  if (!arguments->operand && !is_flag (word)) {
    arguments->operand = word;
    return true;
  }
  g_autofree char *shown = mw_excerpt (word);
  return mw_fail (error, MW_ERROR_USAGE,
                  _ ("Unexpected “%s”. Options look like --width 81 or --solution on."), shown);
}

MwArguments *
mw_arguments_parse (char **words, GError **error)
{
  MwArguments *arguments = g_new0 (MwArguments, 1);
  arguments->flags = g_array_new (FALSE, FALSE, sizeof (Flag));
  g_array_set_clear_func (arguments->flags, flag_clear);
  arguments->known = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_ptr_array_add (arguments->known, g_strdup ("--help"));

  for (int used; *words; words += used) {
    used = 1;
    if (g_str_equal (*words, "--help") || g_str_equal (*words, "-h")) {
      arguments->help = true;
    } else if (g_str_has_prefix (*words, "--") || g_str_equal (*words, "-o")) {
      used = add_flag (arguments, words);
    } else if (!add_operand (arguments, *words, error)) {
      mw_arguments_free (arguments);
      return NULL;
    }
  }
  return arguments;
}

/* Takes each --@name that has a value if it is @valued, and none if not. Returns the last. */
static const Flag *
take (MwArguments *arguments, const char *name, bool valued)
{
  g_ptr_array_add (arguments->known, g_strconcat ("--", name, NULL));
  const Flag *last = NULL;
  for (guint i = 0; i < arguments->flags->len; i++) {
    Flag *flag = &g_array_index (arguments->flags, Flag, i);
    if (g_str_equal (flag->name, name) && (flag->value != NULL) == valued) {
      flag->taken = true;
      last = flag;
    }
  }
  return last;
}

const char *
mw_arguments_take (MwArguments *arguments, const char *name)
{
  const Flag *flag = take (arguments, name, true);
  return flag ? flag->value : NULL;
}

GPtrArray *
mw_arguments_take_all (MwArguments *arguments, const char *name)
{
  GPtrArray *values = g_ptr_array_new ();
  take (arguments, name, true);
  for (guint i = 0; i < arguments->flags->len; i++) {
    const Flag *flag = &g_array_index (arguments->flags, Flag, i);
    if (flag->value && g_str_equal (flag->name, name))
      g_ptr_array_add (values, (char *) flag->value);
  }
  return values;
}

GArray *
mw_arguments_take_each (MwArguments *arguments, const char *const *names)
{
  GArray *given = g_array_new (FALSE, FALSE, sizeof (MwGiven));
  for (int index = 0; names[index]; index++)
    take (arguments, names[index], true);
  for (guint i = 0; i < arguments->flags->len; i++) {
    const Flag *flag = &g_array_index (arguments->flags, Flag, i);
    for (int index = 0; flag->value && names[index]; index++)
      if (g_str_equal (flag->name, names[index]))
        g_array_append_vals (given, &(MwGiven){ index, flag->value }, 1);
  }
  return given;
}

int
mw_arguments_claim (MwArguments *arguments, const char *name, const char *const *choices)
{
  int last = -1;
  for (guint i = arguments->flags->len; i-- > 0;) {
    const Flag *flag = &g_array_index (arguments->flags, Flag, i);
    int choice = 0;
    while (choices[choice] && g_strcmp0 (flag->value, choices[choice]) != 0)
      choice++;
    if (choices[choice] && g_str_equal (flag->name, name)) {
      last = last < 0 ? choice : last;
      g_array_remove_index (arguments->flags, i);
    }
  }
  return last;
}

bool
mw_arguments_has (const MwArguments *arguments, const char *name)
{
  for (guint i = 0; i < arguments->flags->len; i++)
    if (g_str_equal (g_array_index (arguments->flags, Flag, i).name, name))
      return true;
  return false;
}

bool
mw_arguments_take_json (MwArguments *arguments)
{
  return take (arguments, "json", false) != NULL;
}

bool
mw_arguments_take_param (MwArguments *arguments, const MwParam *param, int *value, GError **error)
{
  const char *text = mw_arguments_take (arguments, param->name);
  return !text || mw_param_parse (param, text, value, error);
}

bool
mw_arguments_finish (MwArguments *arguments, GError **error)
{
  const char *const *known = (const char *const *) arguments->known->pdata;
  for (guint i = 0; i < arguments->flags->len; i++) {
    const Flag *flag = &g_array_index (arguments->flags, Flag, i);
    if (flag->taken)
      continue;
    g_autofree char *typed = g_strconcat ("--", flag->name, NULL);
    if (!g_strv_contains (known, typed))
      return mw_fail_unknown (error, _ ("option"), typed, known);
    return flag->value ? mw_fail (error, MW_ERROR_USAGE, _ ("%s takes no value."), typed)
                       : mw_fail (error, MW_ERROR_USAGE, _ ("%s needs a value."), typed);
  }
  return true;
}
