#pragma once

#include <QImage>

namespace Flourish {

/// A summer sky, generated on first use.
const QImage &clouds();

} // namespace Flourish
