#pragma once

#include "core/Effect.h"

namespace Flourish {

/// Makes Qt describe every EffectWidget by its effect's Status. Calling it again does nothing.
void installAccessibility();

/// A widget under an attached cover appears to screen readers as that cover. This has Qt ask anew what it is.
void forgetAccessible(QWidget &widget);

/// Tells screen readers of a new name or value.
void announceChange(QWidget &widget, const Status &before, const Status &after);

} // namespace Flourish
