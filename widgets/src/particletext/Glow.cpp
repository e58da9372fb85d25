#include "particletext/Glow.h"

#include "raster/Blur.h"
#include "raster/Color.h"

#include <QtMath>

#include <optional>

namespace Flourish {
namespace {

/// Cells along the frame's mean side, and how many of them light spreads.
constexpr qreal kCellsAcross = 56;
constexpr int kSpread = 2;
/// This many dots stand for all.
constexpr std::size_t kMostSamples = 5000;
/// The glow's opacity where dots are dense, and the share of the area that they cover where it has half of
/// that.
constexpr float kMostOpacity = 0.56F;
constexpr float kHalfCoverage = 0.36F;
/// It fades out over this many cells towards the edges, which would otherwise show as a box.
constexpr float kEdgeFade = 7;

} // namespace

QRect Glow::gather(std::span<const Dot> dots, const float *strengths, QSize frameSize)
{
    const int cell = std::max(2, qRound(meanSide(frameSize) / kCellsAcross));
    if (std::exchange(m_cellPixels, cell) != cell || m_cellsToPixels.width() != frameSize.width())
        m_cellsToPixels = SplineUpscaler::forCells(frameSize.width(), cell);
    for (Grid<float> &plane : m_planes)
        plane = Grid<float>({(frameSize.width() + cell - 1) / cell, (frameSize.height() + cell - 1) / cell});

    m_area = {};
    const std::size_t step = dots.size() / kMostSamples + 1;
    for (std::size_t i = 0; i < dots.size(); i += step) {
        if (strengths[i] > 0)
            splat(dots[i], strengths[i] * float(step));
    }
    if (m_area.isEmpty())
        return {};
    expose();
    const int reach = (kSpread + 3) * cell;
    m_area = m_area.adjusted(-reach, -reach, reach, reach) & QRect(QPoint(), frameSize);
    return m_area;
}

void Glow::splat(const Dot &dot, float strength)
{
    const auto cell = float(m_cellPixels);
    const float x = dot.x / cell - 0.5F;
    const float y = dot.y / cell - 0.5F;
    if (x < 0 || y < 0 || x >= float(m_planes[0].width() - 1) || y >= float(m_planes[0].height() - 1))
        return;
    m_area |= QRect(int(dot.x), int(dot.y), 1, 1);
    const float right = x - float(int(x));
    const float down = y - float(int(y));
    const float coverage = strength * kPi * square(dot.radius / cell) * float(qAlpha(dot.color)) / 255;
    for (std::size_t channel = 0; channel < m_planes.size(); ++channel) {
        // Squaring deepens the color, which would look gray when it is this faint.
        const float light = coverage * square(float((dot.color | ~RGB_MASK) >> (8 * channel) & 0xFF) / 255);
        for (const int below : {0, 1}) {
            float *cells = m_planes[channel].row(int(y) + below) + int(x);
            const float share = light * (below == 1 ? down : 1 - down);
            cells[0] += share * (1 - right);
            cells[1] += share * right;
        }
    }
}

void Glow::expose()
{
    for (Grid<float> &plane : m_planes)
        blur(plane, kSpread);
    const QSize size = m_planes[0].size();
    const auto inside = [](int cell, int count) {
        return smoothStep(0.5F, kEdgeFade, float(std::min(cell, count - 1 - cell)));
    };
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const float gain = kMostOpacity / (m_planes.back().row(y)[x] + kHalfCoverage)
                               * inside(x, size.width()) * inside(y, size.height());
            for (Grid<float> &plane : m_planes)
                plane.row(y)[x] *= gain;
        }
        for (Grid<float> &plane : m_planes)
            plane.extendRow(y);
    }
}

void Glow::writeRow(int cellRow, const QRect &band, QRgb background, QRgb *out) const
{
    const int end = band.right() + 1;
    Grid<float> stretched({end, int(m_planes.size())});
    for (int channel = 0; channel < stretched.height(); ++channel) {
        const Grid<float> &plane = m_planes[std::size_t(channel)];
        m_cellsToPixels.stretch(plane.row(std::clamp(cellRow, 0, plane.height() - 1)), stretched.row(channel),
                                band.left(), end);
    }
    const float *blue = stretched.row(0) + band.left();
    const std::ptrdiff_t next = stretched.stride();
    for (int x = 0, count = band.width(); x < count; ++x)
        out[x] = Color{blue[x + 2 * next], blue[x + next], blue[x], blue[x + 3 * next]}.straight();
    underlayPixels(out, background, band.width());
}

void Glow::draw(Surface &frame, const QRect &band, QRgb background) const
{
    RowBuffer<QRgb> upper(band.width());
    RowBuffer<QRgb> lower(band.width());
    std::optional<int> held;
    for (int y = band.top(); y <= band.bottom(); ++y) {
        QRgb *out = frame.row(y) + band.left();
        if (y < m_area.top() || y > m_area.bottom()) {
            fillPixels(out, background, band.width());
            continue;
        }
        const double position = SplineUpscaler::cellAt(y, m_cellPixels);
        const int row = qFloor(position);
        if (held != row) {
            if (!held)
                writeRow(row, band, background, lower.data());
            std::swap(upper, lower);
            writeRow(row + 1, band, background, lower.data());
            held = row;
        }
        mixPixels(upper.data(), lower.data(), float(position - row), out, band.width());
    }
}

} // namespace Flourish
