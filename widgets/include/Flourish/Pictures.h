#pragma once

#include <Flourish/Export.h>

#include <QPixmap>
#include <QString>

namespace Flourish {

/// Opens a picture of up to 210 megapixels, upright and in sRGB. `QPixmap(fileName)` leaves a phone's photo
/// lying on its side, and refuses a large one.
///
/// If that fails, the result is null. `error` then gets a sentence for the user, which names the file and the
/// cause; without `error`, the sentence is a warning in the log. On success `error` is cleared.
///
/// ```cpp
/// #include <Flourish/Pictures.h>
///
/// QString error;
/// const QPixmap photo = Flourish::loadPicture("holiday.jpg", &error);
/// if (photo.isNull())
///     qInfo() << error;
/// ```
///
/// @since 0.2
FLOURISH_EXPORT QPixmap loadPicture(const QString &fileName, QString *error = nullptr);

} // namespace Flourish
