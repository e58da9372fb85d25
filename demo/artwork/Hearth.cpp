#include "Paintings.h"

#include <QPainterPath>
#include <QRandomGenerator>

QImage bricks()
{
    constexpr QSize kBrick(96, 36);
    return painted({4 * kBrick.width(), 8 * kBrick.height()}, QColor(30, 22, 20), [&](QPainter &painter) {
        for (int row = 0; row < 8; ++row) {
            for (int column = -1; column < 4; ++column) {
                // The brick that the edge cuts is the same on both sides, so that the picture tiles.
                QRandomGenerator random(quint32(1 + row * 4 + (column + 4) % 4));
                const QRectF brick =
                    QRectF(QPointF((column + row % 2 * 0.5) * kBrick.width(), row * kBrick.height()), kBrick)
                        .adjusted(2, 2, -2, -2);
                const QColor clay =
                    QColor::fromHsv(random.bounded(8, 20), random.bounded(130, 170), random.bounded(70, 108));
                QLinearGradient light(brick.topLeft(), brick.bottomLeft());
                light.setStops(
                    {{0, clay.lighter(125)}, {0.12, clay}, {0.85, clay.darker(112)}, {1, clay.darker(150)}});
                painter.setBrush(light);
                painter.drawRoundedRect(brick, 3, 3);
                for (int speck = 0; speck < 260; ++speck) {
                    const qreal x = brick.left() + random.bounded(brick.width());
                    const qreal y = brick.top() + random.bounded(brick.height());
                    painter.setBrush(speck % 3 == 0 ? QColor(255, 210, 180, 16) : QColor(0, 0, 0, 26));
                    painter.drawEllipse(QPointF(x, y), 0.6 + random.bounded(2.0), 0.9);
                }
            }
        }
    });
}

QImage logs()
{
    QRandomGenerator random(2);
    const auto drawLog = [&](QPainter &painter, const QLineF &axis, qreal radius) {
        painter.save();
        painter.translate(axis.p1());
        painter.rotate(-axis.angle());
        QPainterPath body;
        body.addRoundedRect(0, -radius, axis.length(), 2 * radius, radius / 2.5, radius);
        QLinearGradient light(0, -radius, 0, radius);
        light.setStops({{0, QColor(255, 140, 30)},
                        {0.07, QColor(110, 38, 10)},
                        {0.3, QColor(34, 17, 11)},
                        {0.8, QColor(14, 9, 8)},
                        {1, QColor(120, 30, 4)}});
        painter.fillPath(body, light);
        painter.setClipPath(body);
        for (int crack = 0; crack < 150; ++crack) {
            QPolygonF line{{random.bounded(axis.length()), random.bounded(2 * radius) - radius}};
            for (int bend = 0; bend < 5; ++bend)
                line.append(line.last() + QPointF(9, random.bounded(4.0) - 2));
            const bool glows = crack % 7 == 0;
            painter.setPen(QPen(glows ? QColor(255, random.bounded(60, 140), 10, 190) : QColor(0, 0, 0, 110),
                                glows ? 1.3 : 2.4));
            painter.drawPolyline(line);
        }
        painter.restore();
    };
    return painted({1000, 190}, Qt::transparent, [&](QPainter &painter) {
        drawLog(painter, {150, 128, 640, 48}, 36);
        drawLog(painter, {430, 52, 890, 136}, 34);
        drawLog(painter, {20, 156, 540, 146}, 42);
        drawLog(painter, {500, 158, 980, 164}, 38);
    });
}
