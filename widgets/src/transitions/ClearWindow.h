#pragma once

#include <QWidget>

#include <memory>

namespace Flourish {

/// A window that is not seen and takes no input, at a place on the screen. It is not shown yet.
/// Null where the platform cannot place a window, or cannot let the desktop show through one.
std::unique_ptr<QWidget> makeClearWindow(const QRect &place);

} // namespace Flourish
