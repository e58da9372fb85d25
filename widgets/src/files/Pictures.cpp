#include <Flourish/Pictures.h>

#include "core/Log.h"
#include "raster/Picture.h"

#include <QCoreApplication>
#include <QImageReader>
#include <QMutex>
#include <QScopeGuard>

namespace Flourish {
namespace {

constexpr int kMostMegapixels = 210;
/// At 16 bits a channel.
constexpr int kMostBytesPerPixel = 8;

/// Qt's limit is below the size of a phone's photo. It is the application's too, so it is put back.
QImage readPastAllocationLimit(QImageReader &reader)
{
    static QBasicMutex mutex;
    const QMutexLocker lock(&mutex);
    const int limit = QImageReader::allocationLimit();
    const auto putBack = qScopeGuard([limit] { QImageReader::setAllocationLimit(limit); });
    if (limit != 0)
        QImageReader::setAllocationLimit(std::max(limit, kMostMegapixels * kMostBytesPerPixel));
    return reader.read();
}

/// Not left to QImageReader::setAutoTransform(), which in Qt 6.4 drops the color profile on a quarter turn.
QImage upright(QImage image, QImageIOHandler::Transformations turn)
{
    QTransform transform =
        QTransform::fromScale(turn.testFlag(QImageIOHandler::TransformationMirror) ? -1 : 1,
                              turn.testFlag(QImageIOHandler::TransformationFlip) ? -1 : 1);
    if (!transform.isIdentity())
        image = image.transformed(transform);
    return turn.testFlag(QImageIOHandler::TransformationRotate90) ? image.transformed(QTransform().rotate(90))
                                                                  : image;
}

} // namespace

QPixmap loadPicture(const QString &fileName, QString *error)
{
    const auto refuse = [&](const QString &cause) {
        const QString sentence =
            QCoreApplication::translate("Flourish", "Cannot open %1: %2").arg(fileName, cause);
        if (error)
            *error = sentence;
        else
            qCWarning(logCategory, "%s", qUtf8Printable(sentence));
        return QPixmap();
    };
    QImageReader reader(fileName);
    reader.setAutoTransform(false);
    if (const QSize size = reader.size();
        qint64(size.width()) * size.height() > kMostMegapixels * qint64(1'000'000)) {
        return refuse(
            QCoreApplication::translate("Flourish", "It has %1×%2 pixels, and the limit is %3 megapixels")
                .arg(size.width())
                .arg(size.height())
                .arg(kMostMegapixels));
    }
    const QImageIOHandler::Transformations turn = reader.transformation();
    QImage image = readPastAllocationLimit(reader);
    if (image.isNull())
        return refuse(reader.errorString());
    QPixmap picture = QPixmap::fromImage(upright(inSrgb(std::move(image)), turn));
    if (picture.isNull())
        return refuse(QCoreApplication::translate("Flourish", "There is not enough memory"));
    if (error)
        error->clear();
    return picture;
}

} // namespace Flourish
