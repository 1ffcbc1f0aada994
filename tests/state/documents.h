/* A document to test with, and ways to wait for it. */
#pragma once

#include "state/document/document.h"
#include "support/recipes.h"

static inline MwDocument *
new_document (const char *text)
{
  MwRecipe recipe = recipe_from ("%s", text);
  g_autoptr (MwDesign) design = mw_design_new (&recipe);
  return mw_document_new (
    design, &(MwLook){ .theme = mw_theme_default (), .thickness = MW_USUAL_THICKNESS });
}

static inline void
settle (MwDocument *document)
{
  while (mw_document_busy (document) || !mw_document_metrics (document))
    g_main_context_iteration (NULL, TRUE);
}

static inline void
set (MwDocument *document, const char *name, int value)
{
  MwRecipe recipe = *mw_document_recipe (document);
  mw_recipe_push (&recipe, mw_generator_find_param (recipe.generator, name), value);
  mw_document_set_recipe (document, &recipe);
}

static inline void
count (int *times)
{
  ++*times;
}

/* Long enough for whatever would start by itself to have done so. */
static inline void
linger (void)
{
  int rung = 0;
  g_timeout_add_once (400, (GSourceOnceFunc) count, &rung);
  while (!rung)
    g_main_context_iteration (NULL, TRUE);
}
