/* mazewright-cli list: the names that the other commands take. */
#include "cli/command.h"
#include "cli/print.h"
#include "core/words.h"
#include "formats/format.h"
#include "generate/presets.h"
#include "generate/registry.h"

#include <json-glib/json-glib.h>

/* Switches and choices are given by name, the way their flags take them. */
static JsonObject *
describe_param (const MwParam *param)
{
  static const char *const kinds[] = {
    [MW_PARAM_INT] = "int",
    [MW_PARAM_SWITCH] = "switch",
    [MW_PARAM_CHOICE] = "choice",
  };
  JsonObject *object = json_object_new ();
  json_object_set_string_member (object, "name", param->name);
  json_object_set_string_member (object, "kind", kinds[param->kind]);
  if (param->kind == MW_PARAM_INT) {
    json_object_set_int_member (object, "default", param->initial);
    json_object_set_int_member (object, "min", param->min);
    json_object_set_int_member (object, "max", param->max);
    json_object_set_null_member (object, "choices");
    return object;
  }
  JsonArray *choices = json_array_new ();
  for (int value = 0; value <= param->max; value++) {
    g_autofree char *name = mw_param_format (param, value);
    json_array_add_string_element (choices, name);
  }
  json_object_set_string_member (object, "default",
                                 json_array_get_string_element (choices, param->initial));
  json_object_set_null_member (object, "min");
  json_object_set_null_member (object, "max");
  json_object_set_array_member (object, "choices", choices);
  return object;
}

static JsonObject *
describe_generator (const MwGenerator *generator)
{
  JsonArray *params = json_array_new ();
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++)
    json_array_add_object_element (params, describe_param (param));
  JsonObject *object = json_object_new ();
  json_object_set_string_member (object, "name", generator->name);
  json_object_set_int_member (object, "revision", generator->revision);
  json_object_set_array_member (object, "parameters", params);
  return object;
}

static void
append_json (GString *text)
{
  JsonArray *generators = json_array_new ();
  for (int i = 0; mw_registry_get (i); i++)
    json_array_add_object_element (generators, describe_generator (mw_registry_get (i)));
  g_autoptr (JsonObject) object = json_object_new ();
  json_object_set_array_member (object, "generators", generators);
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *json = json_to_string (root, TRUE);
  g_string_append_printf (text, "%s\n", json);
}

static void
append_generators (GString *text)
{
  g_string_append_printf (text, "%s:\n", _ ("Generators"));
  const MwGenerator *generator;
  for (int i = 0; (generator = mw_registry_get (i)); i++)
    mw_append_entry (text, generator->name, _ (generator->blurb));

  mw_append_heading (text, _ ("Presets"));
  g_autofree char *problems = NULL;
  g_autoptr (GPtrArray) presets = mw_presets_load_all (&problems);
  if (problems)
    mw_print_message ("%s", problems);
  for (guint i = 0; i < presets->len; i++) {
    const MwPreset *preset = presets->pdata[i];
    g_autofree char *about =
      g_strdup_printf ("%s (%s)", preset->blurb, preset->design->recipe.generator->name);
    mw_append_entry (text, preset->name, about);
  }
}

static void
append_outputs (GString *text)
{
  mw_append_heading (text, _ ("Formats"));
  const MwFormat *format;
  for (int i = 0; (format = mw_format_get (i)); i++) {
    g_autoptr (GString) about = g_string_new (_ (format->label));
    for (int k = 0; format->extensions[k]; k++)
      g_string_append_printf (about, "%s .%s", k ? "," : ":", format->extensions[k]);
    mw_append_entry (text, format->name, about->str);
  }

  mw_append_heading (text, _ ("Themes"));
  g_auto (GStrv) themes = mw_theme_names ();
  for (char **name = themes; *name; name++) {
    g_autofree char *label = mw_theme_label (*name);
    mw_append_entry (text, *name, label);
  }
}

static bool
run (MwArguments *arguments, GError **error)
{
  bool json = mw_arguments_take_json (arguments);
  if (!mw_arguments_finish (arguments, error))
    return false;
  if (arguments->operand) {
    g_autofree char *shown = mw_excerpt (arguments->operand);
    return mw_fail (
      error, MW_ERROR_USAGE,
      _ ("Unexpected “%s”. For one generator’s parameters, use “generate NAME --help”."), shown);
  }
  g_autoptr (GString) text = g_string_new (NULL);
  if (json) {
    append_json (text);
  } else {
    append_generators (text);
    append_outputs (text);
  }
  return mw_print (text->str, error);
}

static bool
help (G_GNUC_UNUSED const MwArguments *arguments, GString *text, G_GNUC_UNUSED GError **error)
{
  mw_append_heading (text, _ ("Options"));
  mw_append_entry (text, "--json", _ ("Print every generator with its parameters, as JSON"));
  return true;
}

const MwSubcommand mw_list_command = {
  .name = "list",
  .synopsis = "[--json]",
  .summary = N_ ("Show the generators, presets, formats and themes"),
  .help = help,
  .run = run,
};
