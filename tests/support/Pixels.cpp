#include "Pixels.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace {

void forEachPoint(const QImage &image, QRect area, const std::function<void(int x, int y)> &visit)
{
    area = area.isNull() ? image.rect() : area;
    if (image.depth() != 32 || !image.rect().contains(area))
        qFatal("The area to measure is not within a 32-bit image");
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            visit(x, y);
    }
}

} // namespace

int distance(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b)), std::abs(qAlpha(a) - qAlpha(b))});
}

Difference difference(const QImage &a, const QImage &b, QRect area)
{
    if (a.size() != b.size())
        return {255, 255};
    Difference result;
    int count = 0;
    forEachPoint(a, area, [&](int x, int y) {
        const int levels = distance(pixelAt(a, x, y), pixelAt(b, x, y));
        result.most = std::max(result.most, levels);
        result.mean += levels;
        ++count;
    });
    result.mean /= count;
    return result;
}

double meanOf(const QImage &image, const std::function<double(QRgb)> &measure, QRect area)
{
    double sum = 0;
    int count = 0;
    forEachPoint(image, area, [&](int x, int y) {
        sum += measure(pixelAt(image, x, y));
        ++count;
    });
    return sum / count;
}

double meanAlpha(const QImage &image, QRect area)
{
    return meanOf(image, kAlpha, area) / 255;
}

QRect inkBounds(const QImage &image, int leastAlpha)
{
    QRect bounds;
    forEachPoint(image, {}, [&](int x, int y) {
        if (alphaAt(image, x, y) >= leastAlpha)
            bounds |= QRect(x, y, 1, 1);
    });
    return bounds;
}

QPointF inkCenter(const QImage &image)
{
    QPointF moment;
    qreal mass = 0;
    forEachPoint(image, {}, [&](int x, int y) {
        moment += QPointF(x + 0.5, y + 0.5) * alphaAt(image, x, y);
        mass += alphaAt(image, x, y);
    });
    return moment / std::max(mass, 1.0);
}

QImage generated(QSize size, const std::function<QRgb(int, int)> &premultiplied)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    forEachPoint(image, {}, [&](int x, int y) { image.setPixel(x, y, premultiplied(x, y)); });
    return image;
}

QPixmap flatPicture(QSize size, const QColor &color)
{
    QPixmap picture(size);
    picture.fill(color);
    return picture;
}

QPixmap patternedPicture(QSize size)
{
    const auto wave = [](double phase) { return qRound(128 + 100 * std::sin(phase)); };
    return QPixmap::fromImage(generated(
        size, [&](int x, int y) { return qRgb(wave(x / 5.0), wave(y / 6.0), wave((x + y) / 31.0)); }));
}

QPixmap roundPicture(int diameter, const QColor &color)
{
    QPixmap picture = flatPicture({diameter, diameter}, Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(picture.rect());
    painter.end();
    return picture;
}
