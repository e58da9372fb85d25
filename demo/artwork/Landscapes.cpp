#include "Paintings.h"

#include <QPainterPath>
#include <QRandomGenerator>

#include <cmath>

namespace {

/// A skyline of sines, each finer and weaker than the last.
QPainterPath ridge(qreal baseline, qreal height, qreal phase)
{
    QPainterPath path({0, qreal(kPictureSize.height())});
    for (int x = 0; x <= kPictureSize.width(); x += 3) {
        qreal y = 0;
        for (int octave = 0; octave < 7; ++octave)
            y += std::abs(std::sin(x * 0.0031 * std::pow(1.93, octave) + phase * (octave + 1)))
                 * std::pow(0.48, octave);
        path.lineTo(x, baseline + height * (y - 1.2));
    }
    path.lineTo(kPictureSize.width(), kPictureSize.height());
    return path;
}

/// Of an island, with the sea at 0.
qreal elevation(qreal x, qreal y)
{
    qreal height = 0.52 - std::pow((x - 720) / 700, 2) - std::pow((y - 450) / 470, 2);
    for (int wave = 0; wave < 44; ++wave) {
        const qreal fineness = std::pow(1.1, wave);
        const qreal along = x * std::cos(wave * 2.4) + y * std::sin(wave * 2.4);
        height += 0.15 / std::pow(fineness, 1.1) * std::sin(along * 0.0062 * fineness + wave * wave);
    }
    return height;
}

QPointF anywhere(QRandomGenerator &random)
{
    return {random.bounded(qreal(kPictureSize.width())), random.bounded(qreal(kPictureSize.height()))};
}

void drawPebble(QPainter &painter, QRandomGenerator &random)
{
    const QPointF center = anywhere(random);
    const qreal radius = 9 + 30 * std::pow(random.generateDouble(), 2);
    const QColor stone =
        QColor::fromHsv(random.bounded(25, 190), random.bounded(30, 90), random.bounded(70, 190));
    QRadialGradient light(center - QPointF(0.3, 0.4) * radius, 1.5 * radius);
    light.setStops({{0, stone.lighter(118)}, {0.6, stone.darker(125)}, {1, stone.darker(260)}});
    QPainterPath outline;
    outline.addEllipse({}, radius, radius * (0.62 + random.bounded(0.3)));
    outline = QTransform::fromTranslate(center.x(), center.y()).rotate(random.bounded(180)).map(outline);
    painter.fillPath(outline.translated(3, 4), QColor(0, 10, 12, 90));
    painter.fillPath(outline, light);
}

void drawLilyPad(QPainter &painter, QPointF center, qreal radius, int degrees)
{
    QPainterPath pad(center);
    pad.arcTo(QRectF(center - QPointF(radius, radius), QSizeF(2, 2) * radius), degrees + 12, 336);
    pad.closeSubpath();
    painter.fillPath(pad.translated(16, 22), QColor(0, 14, 16, 110));
    QRadialGradient green(center, radius);
    green.setStops({{0, QColor(138, 190, 84)}, {0.9, QColor(62, 136, 62)}, {1, QColor(110, 168, 74)}});
    painter.fillPath(pad, green);
    painter.setPen(QPen(QColor(200, 230, 140, 70), 1.6));
    for (int vein = 36; vein < 340; vein += 24)
        painter.drawLine(QLineF::fromPolar(radius * 0.92, degrees + vein).translated(center));
}

} // namespace

QImage sunset()
{
    return painted(kPictureSize, Qt::black, [](QPainter &painter) {
        QLinearGradient sky(0, 0, 0, 560);
        sky.setStops({{0, QColor(44, 34, 104)}, {0.55, QColor(222, 84, 112)}, {1, QColor(255, 196, 112)}});
        painter.fillRect(painter.viewport(), sky);
        QRadialGradient sun(880, 370, 420);
        sun.setStops({{0.2, QColor(255, 248, 214)},
                      {0.205, QColor(255, 220, 150, 170)},
                      {1, QColor(255, 190, 120, 0)}});
        painter.fillRect(painter.viewport(), sun);
        const QList<QColor> ranges{{196, 92, 120}, {142, 62, 116}, {92, 44, 104}, {50, 30, 80}, {22, 18, 48}};
        for (int i = 0; i < ranges.size(); ++i)
            painter.fillPath(ridge(470 + 88 * i, 120 - 8 * i, 1.3 + 2.1 * i), ranges[i]);
    });
}

QImage pond()
{
    return painted(kPictureSize, QColor(16, 28, 26), [](QPainter &painter) {
        QRandomGenerator random(4);
        for (int pebble = 0; pebble < 3200; ++pebble)
            drawPebble(painter, random);
        QRadialGradient water(760, 470, 900);
        water.setStops({{0, QColor(10, 96, 104, 175)}, {1, QColor(6, 52, 56, 130)}});
        painter.fillRect(painter.viewport(), water);
        for (const QPointF center :
             {QPointF(250, 190), {420, 120}, {150, 380}, {1180, 700}, {1020, 800}, {1310, 540}})
            drawLilyPad(painter, center, 66 + random.bounded(34.0), random.bounded(360));
    });
}

QImage map()
{
    // From the deep sea to the peaks, for elevations from −1 to 1.
    const QImage tints = painted({512, 1}, Qt::black, [](QPainter &painter) {
        QLinearGradient heights(0, 0, 512, 0);
        heights.setStops({{0, QColor(24, 78, 128)},
                          {0.38, QColor(46, 130, 176)},
                          {0.498, QColor(130, 208, 214)},
                          {0.502, QColor(236, 222, 168)},
                          {0.54, QColor(140, 188, 104)},
                          {0.7, QColor(70, 132, 78)},
                          {0.84, QColor(150, 128, 96)},
                          {0.97, QColor(244, 242, 236)}});
        painter.fillRect(painter.viewport(), heights);
    });
    QImage image(kPictureSize, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const qreal height = elevation(x, y);
            const qreal relief = height > 0 ? (elevation(x + 1, y + 1) - height) * 2200 : 0;
            const bool isGridLine = x % 180 == 0 || y % 180 == 90;
            const QColor tint = tints.pixelColor(std::clamp(qRound(256 + 256 * height), 0, 511), 0);
            image.setPixelColor(
                x, y, tint.lighter(qRound((isGridLine ? 112 : 100) + std::clamp(relief, -35.0, 25.0))));
        }
    }
    return image;
}
