#pragma once

namespace Flourish {

/// Keeps the library, or the plugin that it is a part of, in memory until the process ends, as Qt does with
/// its own plugins. Qt holds pointers into it that cannot be taken back, to meta types for one, and the
/// threads run its code.
void keepLibraryLoaded();

} // namespace Flourish
