/* The window's actions for the look, the theme and the overlays. */
#include "app/window/colours-dialog.h"
#include "app/window/private.h"

/* Thin and inked walls exclude each other. */
#define WALL_STYLES (MW_SHOW_THIN_WALLS | MW_SHOW_INKED | MW_SHOW_GRID)

static const struct {
  const char *action;
  MwShow show;
} overlays[] = {
  { "show-solution", MW_SHOW_SOLUTION },     { "show-heat", MW_SHOW_HEAT },
  { "show-dead-ends", MW_SHOW_DEAD_ENDS },   { "show-room-numbers", MW_SHOW_ROOM_NUMBERS },
  { "show-wall-kinds", MW_SHOW_WALL_KINDS }, { "show-text", MW_SHOW_TEXT },
  { "show-thin-walls", MW_SHOW_THIN_WALLS }, { "show-ink", MW_SHOW_INKED | MW_SHOW_GRID },
  { "show-picture", MW_SHOW_UNDERLAY },
};

static MwTheme
chosen_theme (MwWindow *self)
{
  MwTheme theme = self->own_theme;
  if (!g_str_equal (self->theme_name, MW_OWN_THEME))
    mw_theme_parse (self->theme_name, &theme, NULL);
  return theme;
}

MwLook
mw_window_restore_look (MwWindow *self)
{
  g_auto (GStrv) names = mw_theme_names ();
  g_autofree char *name = self->settings ? g_settings_get_string (self->settings, "theme") : NULL;
  g_autofree char *own =
    self->settings ? g_settings_get_string (self->settings, "own-theme") : NULL;
  bool known =
    name
    && (g_str_equal (name, MW_OWN_THEME) || g_strv_contains ((const char *const *) names, name));
  self->theme_name = g_strdup (known ? name : names[0]);
  if (!own || !mw_theme_parse (own, &self->own_theme, NULL))
    self->own_theme = mw_theme_default ();
  MwLook look = { .theme = chosen_theme (self), .thickness = MW_USUAL_THICKNESS };
  g_autofree char *kept = self->settings ? g_settings_get_string (self->settings, "look") : NULL;
  if (kept && mw_look_parse (kept, NULL, &look, NULL, NULL))
    self->walls_chosen = g_settings_get_boolean (self->settings, "walls-chosen");
  return look;
}

void
mw_window_remember_look (MwWindow *self)
{
  g_autofree char *own = mw_theme_to_string (&self->own_theme);
  g_autofree char *look = mw_look_to_string (mw_document_look (self->document));
  g_settings_set_string (self->settings, "theme", self->theme_name);
  g_settings_set_string (self->settings, "own-theme", own);
  g_settings_set_string (self->settings, "look", look);
  g_settings_set_boolean (self->settings, "walls-chosen", self->walls_chosen);
}

bool
mw_window_may_thin_walls (MwWindow *self)
{
  const MwMap *map = mw_document_map (self->document);
  return !self->walls_chosen && map && !map->cells && !map->photo
         && mw_look_get (mw_document_look (self->document), MW_OPTION_WALLS) == MW_WALLS_BLOCK;
}

void
mw_window_change_look (MwWindow *self, MwOption option, int value)
{
  MwLook look = *mw_document_look (self->document);
  self->walls_chosen |= option == MW_OPTION_WALLS;
  if (!mw_option_is_picture (option) && mw_window_may_thin_walls (self))
    mw_look_set (&look, MW_OPTION_WALLS, MW_WALLS_THIN);
  self->thinned &= mw_option_is_picture (option);
  mw_look_set (&look, option, value);
  mw_document_set_look (self->document, &look);
}

/* Blocks would hide a new shape's smooth outline, and dim a hidden picture. The first map, and a
 * file's, come in their own look. */
static void
follow_shape (MwWindow *self)
{
  const MwStep *step = mw_document_shown (self->document);
  const MwMap *map = mw_document_map (self->document);
  MwLook look = *mw_document_look (self->document), thin = { .show = MW_SHOW_THIN_WALLS };
  bool shaped = map->hides_picture
                || (!map->cells && !(look.show & MW_SHOW_STEPPED)
                    && !mw_look_why_idle (&thin, map, MW_OPTION_OUTLINE));
  bool opened = !self->shown_lineage || (step->origin && step->lineage != self->shown_lineage);
  bool changed = !opened && shaped != self->shaped;
  self->thinned &= !opened;
  self->shaped = shaped;
  self->shown_lineage = step->lineage;
  if (changed && (shaped ? mw_window_may_thin_walls (self) : self->thinned)) {
    self->thinned = shaped;
    mw_look_set (&look, MW_OPTION_WALLS, shaped ? MW_WALLS_THIN : MW_WALLS_BLOCK);
    mw_document_set_look (self->document, &look);
  }
}

static void
on_walls (MwWindow *self, GVariant *name)
{
  int walls;
  if (mw_option_parse (MW_OPTION_WALLS, g_variant_get_string (name, NULL), NULL, &walls, NULL))
    mw_window_change_look (self, MW_OPTION_WALLS, walls);
}

static void
on_theme (MwWindow *self, GVariant *name, GSimpleAction *action)
{
  g_simple_action_set_state (action, name);
  g_free (self->theme_name);
  self->theme_name = g_variant_dup_string (name, NULL);
  MwLook look = *mw_document_look (self->document);
  look.theme = chosen_theme (self);
  mw_document_set_look (self->document, &look);
}

static void
on_own_colours (const MwTheme *theme, void *data)
{
  MwWindow *self = data;
  self->own_theme = *theme;
  g_action_group_change_action_state (G_ACTION_GROUP (self), "theme",
                                      g_variant_new_string (MW_OWN_THEME));
}

/* Someone who has no colours of their own yet begins from those on screen. */
static void
edit_colours (MwWindow *self)
{
  MwTheme plain = mw_theme_default ();
  MwTheme theme =
    memcmp (&plain, &self->own_theme, sizeof plain) == 0 ? chosen_theme (self) : self->own_theme;
  on_own_colours (&theme, self);
  mw_look_menu_close (self->look_menu);
  mw_colours_dialog_show (GTK_WINDOW (self), &theme, on_own_colours, self);
}

static void
on_overlay (MwWindow *self, GVariant *shown, GAction *action)
{
  MwLook look = *mw_document_look (self->document);
  for (size_t i = 0; i < G_N_ELEMENTS (overlays); i++)
    if (g_str_equal (overlays[i].action, g_action_get_name (action))) {
      self->walls_chosen |= (overlays[i].show & WALL_STYLES) != 0;
      self->thinned &= !self->walls_chosen;
      look.show &= ~(overlays[i].show & WALL_STYLES ? WALL_STYLES : overlays[i].show);
      look.show |= g_variant_get_boolean (shown) ? overlays[i].show : 0;
    }
  mw_document_set_look (self->document, &look);
}

static void
show_overlay_states (MwWindow *self)
{
  int walls = mw_look_get (mw_document_look (self->document), MW_OPTION_WALLS);
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "walls")),
    g_variant_new_string (mw_option_param (MW_OPTION_WALLS)->choices[walls]));
  for (size_t i = 0; i < G_N_ELEMENTS (overlays); i++)
    g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), overlays[i].action)),
      g_variant_new_boolean ((mw_document_look (self->document)->show & overlays[i].show) != 0));
}

static void
add_stateful (MwWindow *self, const char *name, const GVariantType *parameter, GVariant *state,
              GCallback callback)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (name, parameter, state);
  g_signal_connect_object (action, "change-state", callback, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

void
mw_window_add_look_actions (MwWindow *self)
{
  for (size_t i = 0; i < G_N_ELEMENTS (overlays); i++)
    add_stateful (self, overlays[i].action, NULL, g_variant_new_boolean (FALSE),
                  G_CALLBACK (on_overlay));
  g_signal_connect_object (self->document, "look-changed", G_CALLBACK (show_overlay_states), self,
                           G_CONNECT_SWAPPED);
  add_stateful (self, "theme", G_VARIANT_TYPE_STRING, g_variant_new_string (self->theme_name),
                G_CALLBACK (on_theme));
  mw_window_add_action (self, "edit-colours", NULL, G_CALLBACK (edit_colours));
  add_stateful (self, "walls", G_VARIANT_TYPE_STRING, g_variant_new_string (""),
                G_CALLBACK (on_walls));
  show_overlay_states (self);
  g_signal_connect_object (self->document, "scene-changed", G_CALLBACK (follow_shape), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  self->look_menu = mw_look_menu_new (self);
}
