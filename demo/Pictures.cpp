#include "Pictures.h"

#include <QCoreApplication>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace {

constexpr QSize kSize(1440, 900);
/// Enough for 100 megapixels at 16 bits a channel. Qt's own limit is below that of a phone photo.
constexpr int kAllocationLimitMegabytes = 1024;

/// A skyline of sines, each finer and weaker than the last.
QPainterPath ridge(qreal baseline, qreal height, qreal phase)
{
    QPainterPath path({0, qreal(kSize.height())});
    for (int x = 0; x <= kSize.width(); x += 3) {
        qreal y = 0;
        for (int octave = 0; octave < 7; ++octave)
            y += std::abs(std::sin(x * 0.0031 * std::pow(1.93, octave) + phase * (octave + 1)))
                 * std::pow(0.48, octave);
        path.lineTo(x, baseline + height * (y - 1.2));
    }
    path.lineTo(kSize.width(), kSize.height());
    return path;
}

} // namespace

LoadedPicture loadPicture(const QString &path)
{
    QImageReader::setAllocationLimit(kAllocationLimitMegabytes);
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull())
        return {
            {},
            QCoreApplication::translate("Pictures", "Cannot open %1: %2").arg(path, reader.errorString())};
    return {QPixmap::fromImage(image), {}};
}

QPixmap sunsetPicture()
{
    QImage image(kSize, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient sky(0, 0, 0, 560);
    sky.setStops({{0, QColor(44, 34, 104)}, {0.55, QColor(222, 84, 112)}, {1, QColor(255, 196, 112)}});
    painter.fillRect(image.rect(), sky);
    QRadialGradient sun(880, 370, 420);
    sun.setStops(
        {{0.2, QColor(255, 248, 214)}, {0.205, QColor(255, 220, 150, 170)}, {1, QColor(255, 190, 120, 0)}});
    painter.fillRect(image.rect(), sun);
    const QList<QColor> ranges{{196, 92, 120}, {142, 62, 116}, {92, 44, 104}, {50, 30, 80}, {22, 18, 48}};
    for (int i = 0; i < ranges.size(); ++i)
        painter.fillPath(ridge(470 + 88 * i, 120 - 8 * i, 1.3 + 2.1 * i), ranges[i]);
    painter.end();
    return QPixmap::fromImage(image);
}

QPixmap pagePicture()
{
    QImage image(kSize, QImage::Format_RGB32);
    image.fill(QColor(240, 232, 214));
    QPainter painter(&image);
    QFont font(QStringLiteral("Serif"));
    font.setPixelSize(58);
    painter.setFont(font);
    painter.setPen(QColor(52, 42, 36));
    painter.drawText(
        image.rect().adjusted(150, 0, -150, 0), Qt::AlignCenter | Qt::TextWordWrap,
        QCoreApplication::translate(
            "Pictures",
            "Calm water shows this page exactly as it is. Touch it, and each ring bends the light on its "
            "way down to the letters. Rings cross, bounce off the edges and fade, until the page lies "
            "still again and the widget goes back to sleep."));
    painter.end();
    return QPixmap::fromImage(image);
}
