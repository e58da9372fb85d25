#include "fire/FuelShape.h"

#include "fire/Embers.h"
#include "raster/Blur.h"
#include "raster/RasterKernels.h"
#include "raster/TextShape.h"

#include <QPainter>

#include <utility>

namespace Flourish {
namespace {

/// The shape stands low in the frame, to leave the flames room. All are shares of the frame.
constexpr qreal kSideMargin = 0.07;
constexpr qreal kBottomMargin = 0.08;
constexpr qreal kTextHeight = 0.42;
constexpr qreal kPictureHeight = 0.52;
/// A text wraps if it would otherwise fill less than this share of its height.
constexpr qreal kLeastUnwrappedHeight = 0.5;
/// Fuel reaches this many cells beyond the shape, so that flames wrap around it.
constexpr int kFuelSpread = 2;

QSizeF roomIn(QSize frame, qreal heightShare)
{
    return {frame.width() * (1 - 2 * kSideMargin), frame.height() * heightShare};
}

/// Where something of `size` stands when it may be `heightShare` of the frame tall.
QRectF standing(QSizeF size, QSize frame, qreal heightShare)
{
    size.scale(roomIn(frame, heightShare), Qt::KeepAspectRatio);
    return {QPointF((frame.width() - size.width()) / 2, frame.height() * (1 - kBottomMargin) - size.height()),
            size};
}

} // namespace

bool FuelShape::prepare(const QImage &picture, const QString &text, const QFont &font,
                        const FireColors &colors, QSize frameSize)
{
    const bool isText = picture.isNull() && !text.isEmpty();
    const Source source{picture.cacheKey(), isText ? text : QString(), isText ? font : QFont(), frameSize};
    const bool isNew = std::exchange(m_source, source) != source;
    const bool isRecolored = std::exchange(m_colors, colors) != colors && isText;
    if (isNew || isRecolored) {
        if (isText)
            layOutText(source);
        else if (!picture.isNull())
            layOutPicture(picture, frameSize);
        else
            allocate({}, frameSize);
    }
    return isNew;
}

void FuelShape::allocate(const QRect &area, QSize frame)
{
    m_area = area & QRect(QPoint(), frame);
    m_layerArea = m_area.isEmpty() ? QRect() : alignedToVectors(m_area);
    m_layer.reshape(m_layerArea.size());
}

void FuelShape::layOutPicture(const QImage &picture, QSize frame)
{
    const QRect place = standing(picture.size(), frame, kPictureHeight).toRect();
    allocate(place, frame);
    m_painter.paint(picture, place.translated(-m_layerArea.topLeft()), m_layer, m_layer.rect());
}

void FuelShape::layOutText(const Source &source)
{
    const QSize frame = source.frameSize;
    const QSizeF room = roomIn(frame, kTextHeight);
    TextShape shape = TextShape::forFitting(source.text, source.font, Qt::AlignHCenter, room, false);
    if (shape.bounds().height() * shape.scaleToFit(room) < kLeastUnwrappedHeight * room.height())
        shape = TextShape::forFitting(source.text, source.font, Qt::AlignHCenter, room, true);
    const QRectF ink = shape.inkBounds();
    if (ink.isEmpty()) {
        allocate({}, frame);
        return;
    }
    const QRectF place = standing(ink.size(), frame, kTextHeight);
    const qreal scale = place.height() / ink.height();
    const qreal emSize = shape.emSize() * scale;
    const qreal margin = 1 + emSize / 25;
    allocate(place.adjusted(-margin, -margin, margin, margin).toAlignedRect(), frame);
    if (m_area.isEmpty())
        return;

    m_layer.fill(0);
    QImage letters = imageView(m_layer);
    QPainter painter(&letters);
    painter.translate(place.topLeft() - m_layerArea.topLeft());
    painter.scale(scale, scale);
    painter.translate(-ink.topLeft());
    shape.draw(painter);
    painter.end();
    charLetters(m_layer, emSize, m_colors);
}

Grid<float> FuelShape::onGrid(const FireGrid &grid) const
{
    return m_area.isEmpty() ? Grid<float>()
                            : fuelOf(m_layer, m_layerArea.topLeft(), m_area, grid, kFuelSpread);
}

Grid<float> fuelOf(const Surface &layer, QPoint corner, const QRect &area, const FireGrid &grid, int spread)
{
    Grid<float> fuel(grid.size);
    const float perLevel = 1.0F / 255 / square(float(grid.cellPixels));
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const QRgb *pixels = layer.row(y - corner.y());
        float *cells = fuel.row((grid.frameHeight - 1 - y) / grid.cellPixels);
        for (int x = area.left(), cell = x / grid.cellPixels; x <= area.right(); ++cell) {
            int sum = 0;
            for (const int end = std::min((cell + 1) * grid.cellPixels, area.right() + 1); x < end; ++x)
                sum += qAlpha(pixels[x - corner.x()]);
            cells[cell] += float(sum) * perLevel;
        }
    }
    blur(fuel, spread);
    for (int y = 0; y < fuel.height(); ++y)
        std::transform(fuel.row(y), fuel.row(y) + fuel.width(), fuel.row(y),
                       [](float share) { return saturate(2.5F * share); });
    return fuel;
}

void FuelShape::draw(Surface &frame, const QRect &band) const
{
    const QRect part = band & m_layerArea;
    for (int y = part.top(); y <= part.bottom(); ++y) {
        blendPixels(m_layer.row(y - m_layerArea.top()) + part.left() - m_layerArea.left(),
                    frame.row(y) + part.left(), part.width());
    }
}

} // namespace Flourish
