#include "cli/by-hand.h"

#include "cli/print.h"
#include "formats/mask/read.h"
#include "formats/picture/photo.h"
#include "generate/photo.h"
#include "generate/shape/shape.h"

static const MwParam invert_param = MW_SWITCH ("invert", NULL, NULL, false, NULL);
static const MwParam mend_param =
  MW_SWITCH ("mend", NULL, NULL, true,
             N_ ("Repair the map round the edits, so that it stays connected and a perfect maze "
                 "stays perfect"));

/* In the order of MwEditKind. */
static const char *const edit_flags[] = { "dig", "block", "via", NULL };
G_STATIC_ASSERT (MW_EDIT_DIG == 0 && MW_EDIT_BLOCK == 1 && MW_EDIT_VIA == 2);

bool
mw_by_hand_given (const MwArguments *arguments)
{
  static const char *const names[] = { "mask",   "text",  "font",       "mask-threshold",
                                       "region", "mend",  "dig",        "block",
                                       "via",    "photo", "photo-zoom", "photo-x",
                                       "photo-y" };
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    if (mw_arguments_has (arguments, names[i]))
      return true;
  return false;
}

static MwMask *
read_text (const MwDesign *design, const char *typed, const char *font, GError **error)
{
  g_autoptr (GString) text = g_string_new (typed);
  g_string_replace (text, "\\n", "\n", 0);
  return mw_mask_from_text (text->str, font, design->recipe.generator->hides_picture, error);
}

static bool
check_takes_shape (const MwDesign *design, GError **error)
{
  if (design->imported)
    return mw_fail (error, MW_ERROR_USAGE, _ ("A map without a recipe cannot be given a shape."));
  return mw_design_takes_shape (design)
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("The generator %s cannot fill a shape. Choose a maze or the cave."),
                     design->recipe.generator->name);
}

static MwDesign *
take_mask (MwDesign *design, MwArguments *arguments, GError **error)
{
  const char *path = mw_arguments_take (arguments, "mask");
  const char *text = mw_arguments_take (arguments, "text");
  const char *font = mw_arguments_take (arguments, "font");
  bool named = mw_design_takes_shape (design) && mw_arguments_has (arguments, "shape");
  const char *clash = (path != NULL) + (text != NULL) + named > 1
                        ? _ ("Give only one of --shape, --mask and --text.")
                      : font && !text ? _ ("--font goes with --text.")
                      : !path && mw_arguments_has (arguments, "mask-threshold")
                        ? _ ("--mask-threshold goes with --mask.")
                        : NULL;
  if (clash) {
    mw_fail (error, MW_ERROR_USAGE, "%s", clash);
    return NULL;
  }
  if (!path && !text)
    return mw_design_with_mask (design, named ? NULL : design->mask);
  int invert = -1, threshold = mw_mask_threshold_param.initial;
  if (!check_takes_shape (design, error)
      || (path && !mw_arguments_take_param (arguments, &invert_param, &invert, error))
      || (path
          && !mw_arguments_take_param (arguments, &mw_mask_threshold_param, &threshold, error)))
    return NULL;
  MwMaskReading reading = { .part = invert < 0 ? MW_PART_FIGURE
                                    : invert   ? MW_PART_LIGHT
                                               : MW_PART_DARK,
                            .threshold = threshold };
  g_autoptr (MwMask) mask =
    path ? mw_mask_from_file (path, &reading, error) : read_text (design, text, font, error);
  return mask ? mw_design_with_own_shape (design, mask) : NULL;
}

static MwDesign *
take_photo (MwDesign *design, MwArguments *arguments, GError **error)
{
  const char *path = mw_arguments_take (arguments, "photo"), *why = NULL;
  bool none = g_strcmp0 (path, "none") == 0;
  for (int i = 0; i < MW_PHOTO_VIEWS; i++)
    if (mw_arguments_has (arguments, mw_photo_params[i].name) && (none || !(path || design->photo)))
      why = _ ("--photo-zoom, --photo-x and --photo-y go with --photo.");
  if (why || (path && !none && (why = mw_design_why_no_photo (design)))) {
    mw_fail (error, MW_ERROR_USAGE, "%s", why);
    return NULL;
  }
  if (none || !(path || design->photo))
    return mw_design_with_photo (design, NULL);
  g_autoptr (MwPhoto) photo =
    path ? mw_photo_from_file (path, NULL, error) : mw_photo_copy (design->photo);
  for (int i = 0; i < MW_PHOTO_VIEWS; i++)
    if (!photo || !mw_arguments_take_param (arguments, &mw_photo_params[i], &photo->view[i], error))
      return NULL;
  return mw_design_with_photo (design, photo);
}

/* A new maze is made to suit its photo, in all that neither a flag, the recipe nor a preset gives.
 */
static MwDesign *
suit_photo (MwDesign *design, const MwArguments *arguments)
{
  MwRecipe recipe = design->recipe;
  guint64 kept = 0;
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (recipe.generator, i)); i++) {
    g_autofree char *pair = g_strdup_printf (",\\s*%s\\s*=", param->name);
    kept |=
      (guint64) (recipe.values[i] != param->initial || mw_arguments_has (arguments, param->name)
                 || g_regex_match_simple (pair, arguments->operand, G_REGEX_RAW, 0))
      << i;
  }
  mw_recipe_suit_photo (&recipe, design->photo, kept);
  return mw_design_with_recipe (design, &recipe);
}

static MwDesign *
take_edits (MwDesign *design, MwArguments *arguments, GError **error)
{
  g_autoptr (GArray) flags = mw_arguments_take_each (arguments, edit_flags);
  g_autofree MwEdit *more = g_new (MwEdit, flags->len);
  for (guint i = 0; i < flags->len; i++) {
    const MwGiven *flag = &g_array_index (flags, MwGiven, i);
    /* None of these kinds has a text to borrow. */
    g_autofree char *value = g_strdup (flag->value);
    if (!mw_edit_parse (flag->index, value, &more[i], error))
      return NULL;
  }
  g_autoptr (GArray) edits = mw_edits_add (design->edits, more, (int) flags->len, error);
  return edits ? mw_design_with_edits (design, edits) : NULL;
}

static bool
check_region (const MwDesign *design, const MwRegion *region, GError **error)
{
  if (!mw_recipe_takes_regions (&design->recipe))
    return mw_fail (
      error, MW_ERROR_USAGE,
      _ ("--region tunes only the generator morph, and the method morph of the other grids."));
  if (region->x >= mw_recipe_side (&design->recipe, "width")
      || region->y >= mw_recipe_side (&design->recipe, "height"))
    return mw_fail (error, MW_ERROR_USAGE, _ ("The region at %d,%d is outside the map."), region->x,
                    region->y);
  return true;
}

static MwDesign *
take_regions (MwDesign *design, MwArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) texts = mw_arguments_take_all (arguments, "region");
  g_autoptr (GArray) regions = design->regions ? g_array_ref (design->regions) : NULL;
  for (guint i = 0; i < texts->len; i++) {
    g_auto (MwRegion) region = { 0 };
    if (!mw_region_parse (texts->pdata[i], &region, error)
        || !check_region (design, &region, error))
      return NULL;
    g_autoptr (GArray) before = regions;
    if (!(regions = mw_regions_with (before, before ? before->len : 0, &region, error)))
      return NULL;
  }
  return mw_design_with_regions (design, regions);
}

MwDesign *
mw_by_hand_take (MwDesign *design, bool stored, MwArguments *arguments, GError **error)
{
  g_autoptr (MwDesign) toned = take_photo (design, arguments, error);
  if (!toned)
    return NULL;
  bool suits = toned->photo && !stored && mw_arguments_has (arguments, "photo");
  g_autoptr (MwDesign) suited = suits ? suit_photo (toned, arguments) : mw_design_ref (toned);
  g_autoptr (MwDesign) masked = take_mask (suited, arguments, error);
  g_autoptr (MwDesign) tuned = masked ? take_regions (masked, arguments, error) : NULL;
  g_autoptr (MwDesign) edited = tuned ? take_edits (tuned, arguments, error) : NULL;
  int mend = !design->unmended;
  return edited && mw_arguments_take_param (arguments, &mend_param, &mend, error)
           ? mw_design_with_mend (edited, mend)
           : NULL;
}

void
mw_by_hand_help (GString *text)
{
  mw_append_heading (text, _ ("Shape, photo, regions and edits"));
  mw_append_entry (
    text, "--mask FILE",
    _ ("Fill the figure in a picture or an SVG, or a text file in which X is left out"));
  mw_append_entry (text, "--invert on|off",
                   _ ("With --mask, take just the light part, or just the dark part"));
  mw_append_param (text, &mw_mask_threshold_param);
  mw_append_entry (text, "--text WORDS",
                   _ ("Fill these words, or an emoji. \\n begins a new line"));
  mw_append_entry (text, "--font NAME", _ ("The font of --text (default a heavy sans)"));
  mw_append_entry (text, "--photo FILE",
                   _ ("Show a photograph in the widths of the walls, or with “none” take it away. "
                      "A size or a --follow that is not given is chosen to suit it"));
  for (int i = 0; i < MW_PHOTO_VIEWS; i++)
    mw_append_param (text, &mw_photo_params[i]);
  mw_append_entry (
    text, "--region X,Y,W,H:SETTINGS",
    _ ("Give a rectangle of a morph maze its own forward, turn, grain, trails or braid, as in "
       "0,0,40,51:forward=100,turn=0. It may be repeated, and the later wins"));
  mw_append_entry (text, "--dig X,Y,W,H",
                   _ ("Open a rectangle, or with only X,Y one tile. 0,0 is the top left. Edits may "
                      "be repeated, and apply in order"));
  mw_append_entry (text, "--block X,Y,W,H", _ ("Wall up a rectangle, or one tile"));
  mw_append_entry (text, "--via X,Y", _ ("Make the solution of a perfect maze pass this tile"));
  mw_append_param (text, &mend_param);
}
