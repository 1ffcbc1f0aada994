#include "app/keys/keys.h"

#define WALKING N_ ("Walking")
#define RECIPE N_ ("Recipe")
#define EDITING N_ ("Editing")
#define VIEW N_ ("View")
#define PLAYING N_ ("Playing")
#define MAZE N_ ("Playing a Maze")
#define DELVE N_ ("Playing a Delve")
#define GENERAL N_ ("General")

enum {
  DESIGN = MW_PAGE_DESIGN,
  PLAY = MW_PAGE_PLAY,
  MAPS = DESIGN | PLAY,
  ANY = MAPS | MW_PAGE_STUDY
};

static const MwKey keys[] = {
  { WALKING, N_ ("Step, or hold to keep going"), MAPS, MW_KEY_NOTE, "Up Left Down Right", NULL },
  { WALKING, N_ ("The same, by position"), MAPS, MW_KEY_NOTE, "w a s d", NULL },
  { WALKING, N_ ("The same, or on the keypad"), MAPS, MW_KEY_NOTE, "k h j l", NULL },
  { WALKING, N_ ("Slantwise, in round and other grids"), MAPS, MW_KEY_NOTE, "q e z c", NULL },
  { WALKING, N_ ("Run to the next junction"), MAPS, MW_KEY_NOTE, "<Shift>Right", NULL },
  { WALKING, N_ ("Back to the start"), DESIGN, MW_KEY_PLAIN, "r", "win.restart" },
  { WALKING, N_ ("Give the keys to the map; stop what is going on"), MAPS, MW_KEY_PLAIN, "Escape",
    "win.cancel" },
  { RECIPE, N_ ("New seed; hold to flip through maps"), DESIGN | MW_PAGE_STUDY, MW_KEY_PLAIN,
    "n F5", "win.new-seed" },
  { RECIPE, N_ ("Move the goal"), DESIGN, MW_KEY_NOTE, "<Alt>Right", NULL },
  { RECIPE, N_ ("Move the start"), DESIGN, MW_KEY_NOTE, "<Alt><Shift>Right", NULL },
  { RECIPE, N_ ("Put the start or goal where you are"), DESIGN, MW_KEY_NOTE, "<Shift>F10", NULL },
  { RECIPE, N_ ("Undo"), ANY, MW_KEY_CHORD, "<Control>z", "win.undo" },
  { RECIPE, N_ ("Redo"), ANY, MW_KEY_CHORD, "<Control><Shift>z <Control>y", "win.redo" },
  { RECIPE, N_ ("Copy the recipe"), ANY, MW_KEY_PLAIN, "<Control>c", "win.copy-recipe" },
  { RECIPE, N_ ("Paste a recipe or a map"), ANY, MW_KEY_PLAIN, "<Control>v", "win.paste-recipe" },
  { EDITING, N_ ("Show or hide the tools"), DESIGN, MW_KEY_CHORD, "<Control>d F2", "win.edit" },
  { EDITING, N_ ("Dig"), DESIGN, MW_KEY_PLAIN, "1", "win.edit-tool::dig" },
  { EDITING, N_ ("Block"), DESIGN, MW_KEY_PLAIN, "2", "win.edit-tool::block" },
  { EDITING, N_ ("Route"), DESIGN, MW_KEY_PLAIN, "3", "win.edit-tool::route" },
  { EDITING, N_ ("Keep"), DESIGN, MW_KEY_PLAIN, "4", "win.edit-tool::keep" },
  { EDITING, N_ ("Room"), DESIGN, MW_KEY_PLAIN, "5", "win.edit-tool::room" },
  { EDITING, N_ ("Place"), DESIGN, MW_KEY_PLAIN, "6", "win.edit-tool::place" },
  { EDITING, N_ ("Erase"), DESIGN, MW_KEY_PLAIN, "7", "win.edit-tool::erase" },
  { EDITING, N_ ("Shape"), DESIGN, MW_KEY_PLAIN, "8", "win.edit-tool::shape" },
  { EDITING, N_ ("Room names and notes"), DESIGN, MW_KEY_PLAIN, "9", "win.room-notes" },
  { EDITING, N_ ("Brush a new region"), DESIGN, MW_KEY_PLAIN, "0", "win.region(-2)" },
  { EDITING, N_ ("Cut or add"), DESIGN, MW_KEY_PLAIN, "x", "win.edit-direction" },
  { EDITING, N_ ("Move the cursor; with Shift, four steps"), DESIGN, MW_KEY_NOTE,
    "Up Left Down Right", NULL },
  { EDITING, N_ ("Use the tool at the cursor"), DESIGN, MW_KEY_PLAIN, "Return KP_Enter",
    "win.edit-use" },
  { EDITING, N_ ("Begin or end a stroke"), DESIGN, MW_KEY_NOTE, "space", NULL },
  { EDITING, N_ ("Give up the stroke; stop brushing regions"), DESIGN, MW_KEY_NOTE, "Escape",
    NULL },
  { EDITING, N_ ("Line or rectangle"), DESIGN, MW_KEY_PLAIN, "b", "win.edit-mode" },
  { EDITING, N_ ("Larger brush; the next thing to place"), DESIGN, MW_KEY_PLAIN, "bracketright",
    "win.edit-turn(1)" },
  { EDITING, N_ ("Smaller brush; the thing before"), DESIGN, MW_KEY_PLAIN, "bracketleft",
    "win.edit-turn(-1)" },
  { EDITING, N_ ("Mend or not"), DESIGN, MW_KEY_PLAIN, "m", "win.edit-mend" },
  { VIEW, N_ ("Zoom in"), MAPS, MW_KEY_CHORD, "<Control>plus <Control>equal <Control>KP_Add",
    "win.zoom-in" },
  { VIEW, N_ ("Zoom out"), MAPS, MW_KEY_CHORD, "<Control>minus <Control>KP_Subtract",
    "win.zoom-out" },
  { VIEW, N_ ("Fit the map"), MAPS, MW_KEY_CHORD, "<Control>0", "win.zoom-fit" },
  { VIEW, N_ ("Pan a zoomed map"), DESIGN, MW_KEY_NOTE, "<Control>Right", NULL },
  { VIEW, N_ ("Solution"), DESIGN, MW_KEY_CHORD, "<Control>1", "win.show-solution" },
  { VIEW, N_ ("Distance from the start"), DESIGN, MW_KEY_CHORD, "<Control>2", "win.show-heat" },
  { VIEW, N_ ("Dead ends"), DESIGN, MW_KEY_CHORD, "<Control>3", "win.show-dead-ends" },
  { VIEW, N_ ("Room numbers"), DESIGN, MW_KEY_CHORD, "<Control>4", "win.show-room-numbers" },
  { VIEW, N_ ("Wall kinds"), DESIGN, MW_KEY_CHORD, "<Control>5", "win.show-wall-kinds" },
  { VIEW, N_ ("Thin walls"), DESIGN, MW_KEY_CHORD, "<Control>6", "win.show-thin-walls" },
  { VIEW, N_ ("Inked walls"), DESIGN, MW_KEY_CHORD, "<Control>7", "win.show-ink" },
  { VIEW, N_ ("Text view"), MAPS, MW_KEY_CHORD, "<Control>t", "win.show-text" },
  { VIEW, N_ ("Watch the carving and the solvers"), DESIGN, MW_KEY_CHORD, "<Control>m",
    "win.watch" },
  { VIEW, N_ ("Play or pause the replay"), DESIGN, MW_KEY_PLAIN, "space", "win.play-or-pause" },
  { PLAYING, N_ ("The whole map"), PLAY, MW_KEY_PLAIN, "m", "play.view::map" },
  { PLAYING, N_ ("Fog"), PLAY, MW_KEY_PLAIN, "f", "play.view::fog" },
  { PLAYING, N_ ("First person"), PLAY, MW_KEY_PLAIN, "p", "play.view::first-person" },
  { PLAYING, N_ ("The next view"), PLAY, MW_KEY_PLAIN, "v", "play.next-view" },
  { PLAYING, N_ ("Sidestep, in first person"), PLAY, MW_KEY_NOTE, "<Shift>Left <Shift>Right",
    NULL },
  { PLAYING, N_ ("The Journey"), PLAY, MW_KEY_PLAIN, "<Control>j", "play.journey" },
  { PLAYING, N_ ("Today’s Maze"), PLAY, MW_KEY_PLAIN, "<Control>d", "play.level(0)" },
  { PLAYING, N_ ("From those, back to your own map"), PLAY, MW_KEY_PLAIN, "Home", "play.own-map" },
  { PLAYING, N_ ("Next maze or level"), PLAY, MW_KEY_PLAIN, "n F5", "play.next" },
  { PLAYING, N_ ("The same, once a maze is solved"), PLAY, MW_KEY_PLAIN, "Return KP_Enter",
    "play.proceed" },
  { PLAYING, N_ ("Start over"), PLAY, MW_KEY_PLAIN, "r", "play.restart" },
  { PLAYING, N_ ("Replay a finished game"), PLAY, MW_KEY_PLAIN, "y", "play.replay" },
  { PLAYING, N_ ("Back to the game last put aside"), PLAY, MW_KEY_PLAIN, "b", "play.resume" },
  { PLAYING, N_ ("List the games put aside"), PLAY, MW_KEY_PLAIN, "<Control>l", "play.list-games" },
  { MAZE, N_ ("Hint"), PLAY, MW_KEY_PLAIN, "i", "play.hint" },
  { MAZE, N_ ("Undo a step"), PLAY, MW_KEY_PLAIN, "u BackSpace", "play.undo" },
  { MAZE, N_ ("Watch the wall follower"), PLAY, MW_KEY_PLAIN, "o", "play.follow-wall" },
  { MAZE, N_ ("Watch the shortest path"), PLAY, MW_KEY_PLAIN, "g", "play.solve" },
  { DELVE, N_ ("Explore"), PLAY, MW_KEY_PLAIN, "x", "play.explore" },
  { DELVE, N_ ("Search or wait"), PLAY, MW_KEY_PLAIN, "space period KP_5 KP_Begin", "play.search" },
  { DELVE, N_ ("Walk to the stairs down, or take them"), PLAY, MW_KEY_PLAIN,
    "Return KP_Enter greater", "play.descend" },
  { DELVE, N_ ("Take the stairs up"), PLAY, MW_KEY_PLAIN, "less", "play.climb" },
  { DELVE, N_ ("Drink a healing potion"), PLAY, MW_KEY_PLAIN, "1", "play.drink" },
  { DELVE, N_ ("Read a fire scroll"), PLAY, MW_KEY_PLAIN, "2", "play.fire" },
  { DELVE, N_ ("Read a blink scroll"), PLAY, MW_KEY_PLAIN, "3", "play.blink" },
  { DELVE, N_ ("Read a map scroll"), PLAY, MW_KEY_PLAIN, "4", "play.reveal" },
  { DELVE, N_ ("Peaceful or not"), PLAY, MW_KEY_PLAIN, "t", "play.peaceful" },
  { GENERAL, N_ ("Design page"), ANY, MW_KEY_CHORD, "<Alt>1", "win.page::design" },
  { GENERAL, N_ ("Study page"), ANY, MW_KEY_CHORD, "<Alt>2", "win.page::study" },
  { GENERAL, N_ ("Play page"), ANY, MW_KEY_CHORD, "<Alt>3", "win.page::play" },
  { GENERAL, N_ ("Open"), ANY, MW_KEY_CHORD, "<Control>o", "win.open" },
  { GENERAL, N_ ("Save"), ANY, MW_KEY_CHORD, "<Control>s", "win.save" },
  { GENERAL, N_ ("Save as"), ANY, MW_KEY_CHORD, "<Control><Shift>s", "win.save-as" },
  { GENERAL, N_ ("Print"), ANY, MW_KEY_CHORD, "<Control>p", "win.print" },
  { GENERAL, N_ ("Puzzle book"), ANY, MW_KEY_CHORD, "<Control>b", "win.book" },
  { GENERAL, N_ ("Export"), ANY, MW_KEY_CHORD, "<Control>e", "win.export" },
  { GENERAL, N_ ("Copy as a picture"), ANY, MW_KEY_CHORD, "<Control><Shift>c", "win.copy-as::png" },
  { GENERAL, N_ ("Copy as text"), ANY, MW_KEY_CHORD, "<Control><Shift>t", "win.copy-as::ascii" },
  { GENERAL, N_ ("Main menu"), ANY, MW_KEY_NOTE, "F10", NULL },
  { GENERAL, N_ ("Keyboard shortcuts"), ANY, MW_KEY_CHORD, "<Control>question", "win.shortcuts" },
  { GENERAL, N_ ("Quit"), ANY, MW_KEY_CHORD, "<Control>q <Control>w", "win.quit" },
};

/* By way. The codes are X11's and Wayland's for the keys where a US layout has WASD, hjkl and
 * ECZQ. */
static const struct {
  guint keyvals[3], keycodes[2];
} steering[MW_KEY_WAYS] = {
  { { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8 }, { 25, 45 } },
  { { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6 }, { 40, 46 } },
  { { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2 }, { 39, 44 } },
  { { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4 }, { 38, 43 } },
  { { GDK_KEY_KP_Page_Up, GDK_KEY_KP_9, GDK_KEY_KP_9 }, { 26, 26 } },
  { { GDK_KEY_KP_Page_Down, GDK_KEY_KP_3, GDK_KEY_KP_3 }, { 54, 54 } },
  { { GDK_KEY_KP_End, GDK_KEY_KP_1, GDK_KEY_KP_1 }, { 52, 52 } },
  { { GDK_KEY_KP_Home, GDK_KEY_KP_7, GDK_KEY_KP_7 }, { 24, 24 } },
};

#define CHORD_MASK (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

const MwKey *
mw_key_get (int index)
{
  return index < (int) G_N_ELEMENTS (keys) ? &keys[index] : NULL;
}

void
mw_keys_set_accelerators (GtkApplication *application, MwWindowPage page)
{
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].kind == MW_KEY_CHORD) {
      g_auto (GStrv) accelerators =
        g_strsplit (keys[i].pages & page ? keys[i].accelerators : "", " ", -1);
      gtk_application_set_accels_for_action (application, keys[i].action,
                                             (const char *const *) accelerators);
    }
}

/* Shift tells two chords on one letter apart. Elsewhere it only serves to type the sign. */
static bool
matches (const char *accelerator, MwKeyKind kind, guint keyval, GdkModifierType modifiers)
{
  guint wanted;
  GdkModifierType chord;
  bool is_letter = g_unichar_isalpha (gdk_keyval_to_unicode (keyval));
  GdkModifierType mask = CHORD_MASK | (kind == MW_KEY_CHORD && is_letter ? GDK_SHIFT_MASK : 0);
  return gtk_accelerator_parse (accelerator, &wanted, &chord)
         && wanted == gdk_keyval_to_lower (keyval) && chord == (modifiers & mask);
}

const char *
mw_key_action (MwWindowPage page, MwKeyKind kind, guint keyval, GdkModifierType modifiers)
{
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (keys[i].kind != kind || !(keys[i].pages & page))
      continue;
    g_auto (GStrv) accelerators = g_strsplit (keys[i].accelerators, " ", -1);
    for (char **accelerator = accelerators; *accelerator; accelerator++)
      if (matches (*accelerator, kind, keyval, modifiers))
        return keys[i].action;
  }
  return NULL;
}

/* What the three rows of letter keys type on a US layout, without and with Shift. */
static guint
us_keyval (guint keycode, bool shift)
{
  static const struct {
    guint first_keycode;
    const char *signs[2];
  } rows[] = {
    { 24, { "qwertyuiop[]", "QWERTYUIOP{}" } },
    { 38, { "asdfghjkl;'", "ASDFGHJKL:\"" } },
    { 52, { "zxcvbnm,./", "ZXCVBNM<>?" } },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (rows); i++) {
    guint column = keycode - rows[i].first_keycode;
    if (column < strlen (rows[i].signs[shift]))
      return gdk_unicode_to_keyval (rows[i].signs[shift][column]);
  }
  return GDK_KEY_VoidSymbol;
}

/* The first key of the home row has a letter of the layout's alphabet. */
static bool
is_latin (GdkDisplay *display, int layout)
{
  enum { HOME_ROW = 38 };
  guint keyval;
  return gdk_display_translate_key (display, HOME_ROW, 0, layout, &keyval, NULL, NULL, NULL)
         && g_unichar_get_script (gdk_keyval_to_unicode (keyval)) == G_UNICODE_SCRIPT_LATIN;
}

guint
mw_key_latin_keyval (GdkEvent *event)
{
  enum { MOST_LAYOUTS = 4 };
  GdkDisplay *display = gdk_event_get_display (event);
  guint keycode = gdk_key_event_get_keycode (event), keyval;
  GdkModifierType shift = gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK;
  if (is_latin (display, (int) gdk_key_event_get_layout (event)))
    return GDK_KEY_VoidSymbol;
  for (int layout = 0; layout < MOST_LAYOUTS; layout++)
    if (is_latin (display, layout)
        && gdk_display_translate_key (display, keycode, shift, layout, &keyval, NULL, NULL, NULL))
      return keyval;
  return us_keyval (keycode, shift);
}

static int
arrow_direction (guint keyval)
{
  for (int way = 0; way < MW_KEY_WAYS; way++)
    for (int i = 0; i < 3; i++)
      if (steering[way].keyvals[i] == keyval)
        return way;
  return -1;
}

bool
mw_key_is_arrow (guint keyval)
{
  return arrow_direction (keyval) >= 0;
}

bool
mw_key_direction (MwWindowPage page, guint keyval, guint keycode, GdkModifierType modifiers,
                  int *way)
{
  int found = arrow_direction (keyval);
  for (int i = 0; i < MW_KEY_WAYS && found < 0; i++)
    if (steering[i].keycodes[0] == keycode || steering[i].keycodes[1] == keycode)
      found = i;
  if (found < 0 || !(page & MAPS) || modifiers & CHORD_MASK)
    return false;
  *way = found;
  return true;
}
