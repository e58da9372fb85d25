#pragma once

namespace Flourish {

/// Makes Qt describe every EffectWidget by its effect's AccessibleInfo. Calling it again does nothing.
void installAccessibility();

} // namespace Flourish
