// The building blocks that the effects share.
#include "raster/ActiveTiles.h"
#include "raster/Bands.h"
#include "raster/BilinearResize.h"
#include "raster/Noise.h"
#include "raster/Stamp.h"
#include "support/Widgets.h"

#include <QRandomGenerator>

#include <atomic>
#include <stdexcept>

using namespace Flourish;

class RasterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void bandsCoverEachPixelOnce()
    {
        setThreadLimit(4);
        const std::array areas{QRect(0, 5, 900, 700), QRect(912, 31, 16, 2), QRect()};
        Grid<std::uint8_t> visits({1000, 720});
        forEachBand(areas, [&](const QRect &band) {
            for (int y = band.top(); y <= band.bottom(); ++y)
                std::for_each_n(visits.row(y) + band.left(), band.width(),
                                [](std::uint8_t &count) { ++count; });
        });
        for (int y = 0; y < visits.height(); ++y) {
            for (int x = 0; x < visits.width(); ++x)
                QCOMPARE(visits.row(y)[x], areas[0].contains(x, y) || areas[1].contains(x, y) ? 1 : 0);
        }
    }

    void aFailureOnAnyThreadReachesTheCaller()
    {
        setThreadLimit(4);
        const auto failLast = [](int task) {
            if (task == 99)
                throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, forEachTask(100, 1'000'000'000, failLast));
    }

    void aStampMeasuresTheDistanceToItsSegment()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 50; ++round) {
            const auto point = [&] { return QPointF(random.bounded(60.0), random.bounded(60.0)); };
            const QPointF start = point();
            const QLineF path(start, round == 0 ? start : point());
            const int y = random.bounded(60);
            const RowBuffer<float> distances(60);
            Stamp{path, 10}.measureRow(0, y, 60, distances.data());
            for (int x = 0; x < 60; ++x) {
                qreal nearest = qInf();
                for (int step = 0; step <= 500; ++step)
                    nearest = std::min(
                        nearest, QLineF(path.pointAt(step / 500.0), QPointF(x + 0.5, y + 0.5)).length());
                VERIFY_BETWEEN(qreal(distances[x]), nearest - 0.1, nearest + 0.001);
            }
        }
    }

    void clippingKeepsThePartInside()
    {
        const QRectF box(0, 0, 100, 50);
        QCOMPARE(clipped({10, 10, 90, 40}, box), QLineF(10, 10, 90, 40));
        QCOMPARE(clipped({-100, 0, 100, 50}, box), QLineF(0, 25, 100, 50));
        QCOMPARE(clipped({50, 20, 1e300, 20}, box), QLineF(50, 20, 100, 20));
        QVERIFY(!clipped({-10, 5, 5, -10}, box));
    }

    void resamplingKeepsARamp()
    {
        Grid<float> ramp({10, 4});
        for (int y = 0; y < 4; ++y) {
            for (int x = 0; x < 10; ++x)
                ramp.row(y)[x] = float(x) + 0.5F;
        }
        const Grid<float> wide = resizedBilinearly(ramp, ramp.rect(), {40, 7});
        for (int x = 2; x < 38; ++x)
            QCOMPARE(wide.row(6)[x], (float(x) + 0.5F) / 4);
    }

    void activeTilesGrowByTheirNeighbors()
    {
        ActiveTiles tiles({100, 100});
        QVERIFY(tiles.mark({90, 2, 1, 1}));
        QVERIFY(!tiles.mark({85, 5, 2, 2}));
        QCOMPARE(tiles.runs(), (std::vector{QRect(80, 0, 16, 16)}));
        QCOMPARE(tiles.grown().runs(), (std::vector{QRect(64, 0, 36, 16), QRect(64, 16, 36, 16)}));
    }

    /// Patterns move by at most a few thousand rows, and change a few dozen times, in a second.
    void noiseIsAsSmoothAfterThirtyDays()
    {
        constexpr double kSeconds = 30.0 * 24 * 3600;
        const auto sample = [](int step) {
            const std::array octaves{Octave{{20, 20}, 1, 30 * kSeconds + step * 0.001}};
            const NoiseField field(Random(1), 16, octaves);
            return NoiseRows(field).at(-3000 * kSeconds + step * 0.01)[5]
                   + noiseAt(Random(2), 30 * kSeconds + step * 0.001, kSeconds);
        };
        for (int step = 0; step < 200; ++step) {
            QVERIFY(sample(step) != sample(step + 1));
            VERIFY_BETWEEN(qreal(std::abs(sample(step) - sample(step + 1))), 0, 0.006);
        }
    }

    void noiseIsSmoothAndTheSameFromAnyStart()
    {
        const std::array octaves{Octave{{20, 20}, 1, 0.3}};
        const NoiseField whole(Random(1), 400, octaves);
        const NoiseField part(Random(1), 100, octaves, 300);
        NoiseRows wholeRows(whole);
        NoiseRows partRows(part);
        const float *all = wholeRows.at(-35.5);
        const float *some = partRows.at(-35.5);
        for (int x = 0; x < 100; ++x) {
            VERIFY_BETWEEN(qreal(std::abs(some[x] - all[300 + x])), 0, 1e-5);
            VERIFY_BETWEEN(qreal(std::abs(all[x + 1] - all[x])), 0, 0.1);
        }
        const auto [least, most] = std::minmax_element(all, all + 400);
        VERIFY_BETWEEN(qreal(*most - *least), 0.5, 2);
    }
};

QTEST_APPLESS_MAIN(RasterTest)
#include "RasterTest.moc"
