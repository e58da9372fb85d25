#pragma once

#include "core/Effect.h"

namespace Flourish {

/// Makes Qt describe every EffectWidget by its effect's Status. Calling it again does nothing.
void installAccessibility();

/// Tells screen readers of a new name or value.
void announceChange(QWidget &widget, const Status &before, const Status &after);

} // namespace Flourish
