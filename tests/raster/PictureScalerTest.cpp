// Scaling, against the same sums in floating point.
#include "raster/PictureScaler.h"
#include "support/Pixels.h"
#include "support/Widgets.h"

#include <QRandomGenerator>

using namespace Flourish;

namespace {

/// The share of source pixel `index` in an output whose middle lies at `middle` of the source.
double shareOf(int index, double middle, double step, int length)
{
    const double window = std::clamp(step, 1.0, double(length));
    const double start = std::clamp(middle - window / 2, 0.0, length - window);
    return std::max(0.0, std::min(index + 1.0, start + window) - std::max(double(index), start)) / window;
}

QRgb exactPixel(const QImage &source, const QRectF &target, QPoint pixel)
{
    const QSizeF step(source.width() / target.width(), source.height() / target.height());
    const QPointF inTarget = QPointF(pixel) + QPointF(0.5, 0.5) - target.topLeft();
    std::array<double, 4> sums{};
    for (int y = 0; y < source.height(); ++y) {
        const double down = shareOf(y, inTarget.y() * step.height(), step.height(), source.height());
        for (int x = 0; x < source.width() && down > 0; ++x) {
            const double share = down * shareOf(x, inTarget.x() * step.width(), step.width(), source.width());
            for (std::size_t channel = 0; channel < sums.size(); ++channel)
                sums[channel] += share * (pixelAt(source, x, y) >> (8 * channel) & 0xFF);
        }
    }
    return qRgba(qRound(sums[2]), qRound(sums[1]), qRound(sums[0]), qRound(sums[3]));
}

} // namespace

class PictureScalerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anyPartAtAnyScaleIsWithinALevel()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 300; ++round) {
            const auto length = [&] { return 1 + int(60 * std::pow(random.generateDouble(), 2)); };
            const QImage source =
                generated({length(), length()}, [&](int, int) { return qPremultiply(random.generate()); });
            const QRectF target(random.bounded(9.0), random.bounded(9.0), length() + random.bounded(1.0),
                                length() + random.bounded(1.0));
            const QRect area = target.toAlignedRect();
            const PictureScaler scaler(source, target, area);
            const QPoint start(random.bounded(area.width()), random.bounded(area.height()));
            const int count = area.width() - start.x();
            const RowBuffer<QRgb> row(count);
            scaler.write(start, count, row.data(), scaler.newWorkspace());
            for (int x = 0; x < count; ++x) {
                VERIFY_BETWEEN(
                    distance(row[x], exactPixel(source, target, area.topLeft() + start + QPoint(x, 0))), 0,
                    1);
                QVERIFY(std::max({qRed(row[x]), qGreen(row[x]), qBlue(row[x])}) <= qAlpha(row[x]));
            }
        }
    }

    void theSameSizeChangesNothing()
    {
        QRandomGenerator random(6);
        const QImage source = generated({77, 41}, [&](int, int) { return qPremultiply(random.generate()); });
        Surface result = scaled(source, source.size());
        QCOMPARE(difference(imageView(result), source).most, 0);
    }

    void aFlatColorSurvivesAnyShrinking()
    {
        const QRgb color = qRgb(255, 131, 1);
        for (const QSize size : {QSize(64, 64), {65, 127}, {200'000, 2}, {3, 70'001}}) {
            const Surface result = scaled(generated(size, [=](int, int) { return color; }), {1, 1});
            QCOMPARE(*result.row(0), color);
        }
    }

    void stripesAverageOutOverSeveralPasses()
    {
        const QImage stripes = generated({9000, 2}, [](int x, int) { return x % 2 == 0 ? 0xFFFFFFFFU : 0; });
        const Surface result = scaled(stripes, {7, 1});
        for (int x = 0; x < result.width(); ++x)
            VERIFY_BETWEEN(qAlpha(result.row(0)[x]), 127, 128);
    }
};

QTEST_APPLESS_MAIN(PictureScalerTest)
#include "PictureScalerTest.moc"
