/* bench-window drag|curves|pan|zoom|first-person|idle DESIGN [SLIDER]: opens the real window and
 * counts on its frame clock. A drag moves the slider of that name, or the first with a percentage.
 * "curves" is a drag that begins while the sliders' curves are being measured. Prints new pictures
 * a second, the median delay from slider to painted picture in ms, and the CPU time in ms a second.
 */
#include "app/design/canvas/private.h"
#include "app/play/view/private.h"
#include "app/widgets/param-row.h"
#include "app/window/private.h"

#include <time.h>

enum { SETTLE_MS = 700, MEASURE_MS = 2500, MOUSE_PERIOD_MS = 8, LOW = 40, HIGH = 90 };

typedef struct {
  const char *mode;
  MwDesign *design;
  MwWindow *window;
  GtkRange *slider;
  int moves;
  gint64 asked[HIGH + 1]; /* when the slider was last put at each value */
  gint64 unpainted;       /* when the picture that waits for its frame was asked for */
  GArray *delays;
  clock_t cpu;
} Bench;

static const char *slider_name;

static bool
is_slider (GtkWidget *widget)
{
  GtkWidget *row = gtk_widget_get_ancestor (widget, MW_TYPE_PARAM_ROW);
  if (!GTK_IS_SCALE (widget) || !row || !gtk_widget_is_visible (row))
    return false;
  const MwParam *param = mw_param_row_param (MW_PARAM_ROW (row));
  return slider_name ? g_str_equal (param->name, slider_name) : param->percent;
}

static bool
is_curve_button (GtkWidget *widget)
{
  return gtk_widget_has_css_class (widget, "curves");
}

static GtkWidget *
find (void *widget, bool (*is) (GtkWidget *)) /* NOLINT(misc-no-recursion): as deep as widgets */
{
  GtkWidget *found = is (widget) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, is);
  return found;
}

static void
on_scene (Bench *bench)
{
  const MwParam *param = mw_param_row_param (
    MW_PARAM_ROW (gtk_widget_get_ancestor (GTK_WIDGET (bench->slider), MW_TYPE_PARAM_ROW)));
  const MwStep *shown = mw_document_shown (bench->window->document);
  int value = param == mw_option_param (MW_OPTION_BRIGHTNESS) ? shown->look.brightness
              : param == &mw_photo_params[MW_PHOTO_X]
                ? shown->design->photo->view[MW_PHOTO_X]
                : mw_recipe_get (&shown->design->recipe, param->name);
  bench->unpainted = bench->asked[CLAMP (value, 0, HIGH)];
}

static void
on_painted (Bench *bench)
{
  gint64 delay = g_get_monotonic_time () - bench->unpainted;
  if (bench->unpainted)
    g_array_append_val (bench->delays, delay);
  bench->unpainted = 0;
}

/* As a held key would: on along the corridor, and round at a wall. */
static void
walk_on (MwPlayPage *page)
{
  const MwGame *game = mw_session_game (mw_play_page_session (page));
  bool open = mw_map_is_open (game->map, game->pos + game->map->step[game->facing]);
  if (mw_motion_wants_more (mw_play_view_motion (mw_play_page_view (page))))
    mw_play_page_steer (page, open ? MW_NORTH : MW_EAST, MW_STEER_STEP);
}

static gboolean
move_mouse (void *data)
{
  Bench *bench = data;
  MwCanvas *canvas = mw_design_page_canvas (bench->window->design);
  int turn = bench->moves++;
  if (g_str_equal (bench->mode, "drag")) {
    int value = LOW + turn % (HIGH - LOW + 1);
    bench->asked[value] = g_get_monotonic_time ();
    gtk_range_set_value (bench->slider, value);
    return G_SOURCE_CONTINUE;
  }
  if (bench->window->play) {
    walk_on (bench->window->play);
  } else if (g_str_equal (bench->mode, "pan")) {
    canvas->view.x += turn / 50 % 2 ? 3 : -3;
    gtk_widget_queue_draw (GTK_WIDGET (canvas));
  } else {
    mw_canvas_zoom_about (canvas, turn / 100 % 2 ? 1 / 1.05 : 1.05, 400, 300);
  }
  bench->unpainted = g_get_monotonic_time ();
  return G_SOURCE_CONTINUE;
}

static int
compare_delays (const void *a, const void *b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static gboolean
report (void *data)
{
  Bench *bench = data;
  g_array_sort (bench->delays, compare_delays);
  gint64 delay =
    bench->delays->len ? g_array_index (bench->delays, gint64, bench->delays->len / 2) : 0;
  g_print ("%f %f %f\n", bench->delays->len * 1000.0 / MEASURE_MS, (double) delay / 1000,
           (double) (clock () - bench->cpu) * 1e6 / CLOCKS_PER_SEC / MEASURE_MS);
  exit (0);
}

static gboolean
begin (void *data)
{
  Bench *bench = data;
  MwCanvas *canvas = mw_design_page_canvas (bench->window->design);
  MwPlayPage *play = bench->window->play;
  if (!mw_document_metrics (bench->window->document) || (play && !mw_play_page_view (play)->eye))
    return G_SOURCE_CONTINUE;
  if (g_str_equal (bench->mode, "pan"))
    mw_canvas_zoom_about (canvas, 20 / canvas->view.scale, 400, 300);
  bench->slider = GTK_RANGE (find (bench->window, is_slider));
  g_signal_connect_swapped (bench->window->document, "scene-changed", G_CALLBACK (on_scene), bench);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (bench->window)), "after-paint",
                            G_CALLBACK (on_painted), bench);
  if (!g_str_equal (bench->mode, "idle"))
    g_timeout_add (MOUSE_PERIOD_MS, move_mouse, bench);
  g_timeout_add (MEASURE_MS, report, bench);
  bench->cpu = clock ();
  return G_SOURCE_REMOVE;
}

static void
on_activate (Bench *bench, GtkApplication *application)
{
  bench->window = mw_window_new (application, bench->design);
  if (mw_recipe_get_or (&bench->design->recipe, "shape",
                        0)) /* or its outline would not be smooth */
    mw_window_change_look (bench->window, MW_OPTION_WALLS, MW_WALLS_THIN);
  if (g_str_equal (bench->mode, "first-person"))
    mw_window_play (bench->window, MW_VIEW_FIRST_PERSON);
  gtk_window_present (GTK_WINDOW (bench->window));
  if (g_str_equal (bench->mode, "curves")) {
    gtk_widget_activate_action (find (bench->window, is_curve_button), "curves.metric", "i",
                                MW_METRIC_SOLUTION_LENGTH);
    bench->mode = "drag";
  }
  g_timeout_add (SETTLE_MS, begin, bench);
}

int
main (int argc, char **argv)
{
  Bench bench = { .mode = argv[1], .delays = g_array_new (FALSE, FALSE, sizeof (gint64)) };
  if (argc < 3 || !(bench.design = mw_design_parse (argv[2], NULL, NULL)))
    return 2;
  slider_name = argv[3];
  mw_keep_freed_memory ();
  AdwApplication *application = adw_application_new (MW_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_signal_connect_swapped (application, "activate", G_CALLBACK (on_activate), &bench);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
