#include "raster/PictureScaler.h"

#include "raster/Bands.h"

#include <QtMath>

namespace Flourish {
namespace {

/// To shrink more than this many times takes several passes, or rounding errors would add up.
constexpr int kMostShrinking = 64;

} // namespace

PictureScaler::Axis::Axis(int sourceLength, double origin, double step, int length)
    : m_firsts(std::size_t(length + kMaxLanes))
{
    // Each output is the mean over a window. Sliding a window of one pixel is bilinear interpolation.
    const double window = std::clamp(step, 1.0, double(sourceLength));
    const auto startOf = [&](std::size_t i) {
        const double middle = origin + (std::min(double(i), length - 1.0) + 0.5) * step;
        return std::clamp(middle - window / 2, 0.0, sourceLength - window);
    };
    constexpr double kSliver = 1e-6;
    for (std::size_t i = 0; i < m_firsts.size(); ++i) {
        m_firsts[i] = int(startOf(i) + kSliver);
        m_taps = std::max(m_taps, qCeil(startOf(i) + window - kSliver) - m_firsts[i]);
    }

    m_weights.resize(m_firsts.size() * std::size_t(m_taps));
    for (std::size_t i = 0; i < m_firsts.size(); ++i) {
        m_firsts[i] = std::min(m_firsts[i], sourceLength - m_taps);
        const double offset = m_firsts[i] - startOf(i);
        // As differences of a rounded running sum, the weights add up exactly.
        int before = 0;
        for (int tap = 0; tap < m_taps; ++tap) {
            const int sum = qRound(kWholeMix * std::clamp((offset + tap + 1) / window, 0.0, 1.0));
            m_weights[std::size_t(tap) * m_firsts.size() + i] = sum - std::exchange(before, sum);
        }
    }
}

Mixture PictureScaler::Axis::from(int output) const
{
    return {m_firsts.data() + output, m_weights.data() + output, std::ssize(m_firsts), m_taps};
}

// NOLINTBEGIN(misc-no-recursion): each round takes a picture that is 32 times smaller
PictureScaler::PictureScaler(QImage source, const QRectF &target, const QRect &area)
    : m_source(std::move(source))
{
    const auto firstPass = [](int length, qreal wanted) {
        return length > kMostShrinking * std::max(wanted, 1.0) ? length / (kMostShrinking / 2) : length;
    };
    QSize size(firstPass(m_source.width(), target.width()), firstPass(m_source.height(), target.height()));
    while (size != m_source.size()) {
        m_reduced = scaled(m_source, size);
        m_source = imageView(m_reduced);
        size = {firstPass(size.width(), target.width()), firstPass(size.height(), target.height())};
    }
    if (size.width() < kMaxLanes)
        m_source = allocated(m_source.copy(0, 0, kMaxLanes, size.height()));

    const QSizeF step(size.width() / target.width(), size.height() / target.height());
    m_isEnlarging = step.width() <= 1;
    m_columns = Axis(size.width(), (area.x() - target.x()) * step.width(), step.width(), area.width());
    m_rows = Axis(size.height(), (area.y() - target.y()) * step.height(), step.height(), area.height());
}

Surface scaled(const QImage &source, QSize size)
{
    Surface result;
    result.reshape(size);
    const PictureScaler scaler(source, result.rect(), result.rect());
    forEachBand(
        result.rect(),
        [&](const QRect &band) {
            const RowBuffer<QRgb> workspace = scaler.newWorkspace();
            for (int y = band.top(); y <= band.bottom(); ++y)
                scaler.write({0, y}, size.width(), result.row(y), workspace);
        },
        1 + int(qint64(source.width()) * source.height() / size.width() / size.height()));
    return result;
}
// NOLINTEND(misc-no-recursion)

void PictureScaler::write(QPoint start, int count, QRgb *out, const RowBuffer<QRgb> &workspace) const
{
    const Mixture columns = m_columns.from(start.x());
    const int left = std::min(columns.firsts[0], m_source.width() - kMaxLanes);
    const int right = columns.firsts[roundUpToVectors(count) - 1] + columns.taps;
    mixRows(pixelRow(m_source, 0) + left, m_source.bytesPerLine() / qsizetype(sizeof(QRgb)),
            m_rows.from(start.y()), &workspace[left], std::max(right - left, kMaxLanes));
    mixColumns(workspace.data(), columns, m_isEnlarging, out, count);
}

} // namespace Flourish
