/* A whole design as one line: its recipe, and after a semicolon each, its mask and its edits.
 *
 *   morph@1,seed=1,...;mask=3,2,2b4a;dig=4,5;block=7,7,3,1;place=9,9,1,1,trap;mend=off
 *
 * A mask is its width, its height and its pixels, and an edit is x,y[,width,height[,text]]. Pixels
 * and kept tiles are written as in core/runs.h. A design that is only a recipe is just that.
 */
#include "core/runs.h"
#include "core/words.h"
#include "generate/design.h"

char *
mw_design_to_string (const MwDesign *design)
{
  g_autofree char *recipe = mw_recipe_to_string (&design->recipe);
  GString *text = g_string_new (recipe);
  const MwMask *mask = design->mask;
  if (mask) {
    g_autofree char *runs = mw_runs_write (mask->pixels, (size_t) mask->width * mask->height);
    g_string_append_printf (text, ";mask=%d,%d,%s", mask->width, mask->height, runs);
  }
  for (guint i = 0; design->edits && i < design->edits->len; i++) {
    const MwEdit *edit = &g_array_index (design->edits, MwEdit, i);
    g_string_append_printf (text, ";%s=%d,%d", mw_edit_names[edit->kind], edit->x, edit->y);
    if (edit->width > 1 || edit->height > 1 || edit->text)
      g_string_append_printf (text, ",%d,%d", edit->width, edit->height);
    if (edit->text)
      g_string_append_printf (text, ",%s", edit->text);
  }
  if (design->unmended)
    g_string_append (text, ";mend=off");
  return g_string_free (text, FALSE);
}

char *
mw_map_design_text (const MwMap *map)
{
  return mw_map_recipe (map) ? mw_design_to_string (map->design) : NULL;
}

bool
mw_edit_parse (MwEditKind kind, char *text, MwEdit *edit, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, ",", 5);
  const char *name = mw_edit_names[kind];
  guint count = g_strv_length (fields);
  *edit = (MwEdit){ kind, .width = 1, .height = 1 };
  if (count < 2 || count == 3) {
    g_autofree char *shown = mw_excerpt (text);
    return mw_fail (error, MW_ERROR_USAGE, _ ("%s takes X,Y or X,Y,WIDTH,HEIGHT, not “%s”."), name,
                    shown);
  }
  int *const numbers[] = { &edit->x, &edit->y, &edit->width, &edit->height };
  if (count == 5)
    edit->text = text + strlen (text) - strlen (fields[4]);
  for (guint i = 0; i < MIN (count, 4); i++)
    if (!mw_parse_int (name, g_strstrip (fields[i]), i < 2 ? 0 : 1, MW_MAX_SIDE, numbers[i], error))
      return false;
  return mw_edit_check (edit, error);
}

static MwMask *
parse_mask (const char *text, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, ",", 3);
  int width = 0, height = 0;
  if (g_strv_length (fields) == 3
      && !(
        mw_parse_int (_ ("A mask’s width"), fields[0], 1, MW_MOST_MASK_SIDE, &width, error)
        && mw_parse_int (_ ("A mask’s height"), fields[1], 1, MW_MOST_MASK_SIDE, &height, error)))
    return NULL;
  g_autoptr (MwMask) mask = width ? mw_mask_new (width, height) : NULL;
  int all = 0;
  if (mask && mw_runs_read (fields[2], mask->pixels, (size_t) width * height))
    for (int i = 0; i < width * height; i++)
      all |= mask->pixels[i];
  if (all == 1)
    return g_steal_pointer (&mask);
  mw_fail (error, MW_ERROR_USAGE, _ ("The design’s mask is damaged or empty."));
  return NULL;
}

/* @edits borrow their text from @part. */
static bool
parse_part (char *part, MwDesign *design, GArray *edits, GError **error)
{
  char *value = strchr (g_strstrip (part), '=');
  if (value)
    *value++ = '\0';
  if (value && g_str_equal (part, "mask") && !design->mask)
    return (design->mask = parse_mask (value, error)) != NULL;
  if (value && g_str_equal (part, "mend") && g_str_equal (value, "off"))
    return design->unmended = true;
  for (int kind = 0; value && kind < MW_EDIT_KINDS; kind++)
    if (g_str_equal (part, mw_edit_names[kind])) {
      g_array_set_size (edits, edits->len + 1);
      return mw_edit_parse (kind, value, &g_array_index (edits, MwEdit, edits->len - 1), error);
    }
  g_autofree char *shown = mw_excerpt (part);
  return mw_fail (error, MW_ERROR_USAGE,
                  _ ("The design has a part “%s” that this version does not know."), shown);
}

MwDesign *
mw_design_parse (const char *text, bool *has_seed, GError **error)
{
  if (strlen (text) > MW_MOST_DESIGN_TEXT) {
    mw_fail (error, MW_ERROR_USAGE, _ ("A design may be at most %'d characters long."),
             MW_MOST_DESIGN_TEXT);
    return NULL;
  }
  g_auto (GStrv) parts = g_strsplit (text, ";", MW_MOST_EDITS + 5);
  MwRecipe recipe;
  if (!mw_recipe_parse (parts[0] ? parts[0] : "", &recipe, has_seed, error))
    return NULL;
  g_autoptr (MwDesign) design = mw_design_new (&recipe);
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (MwEdit));
  for (int i = 1; parts[0] && parts[i] && edits->len <= MW_MOST_EDITS; i++)
    if (!parse_part (parts[i], design, edits, error))
      return NULL;
  if (edits->len
      && !(design->edits =
             mw_edits_add (NULL, &g_array_index (edits, MwEdit, 0), (int) edits->len, error)))
    return NULL;
  return g_steal_pointer (&design);
}
