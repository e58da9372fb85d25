// At and past the limits, and when memory runs out. The process caps its own memory and CPU time.
#include "support/Pixels.h"
#include "support/Widgets.h"

#include <QFile>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>

#include <sys/resource.h>
#include <unistd.h>

using Flourish::EffectWidget;

namespace {

constexpr rlim_t kUsualAllowance = 2500; // megabytes

void allowMoreMegabytes(rlim_t megabytes)
{
    QFile status("/proc/self/statm");
    const rlim_t pages = status.open(QIODevice::ReadOnly) ? status.readAll().split(' ').first().toULong() : 0;
    const rlimit limit{pages * rlim_t(getpagesize()) + (megabytes << 20), RLIM_INFINITY};
    QCOMPARE(setrlimit(RLIMIT_AS, &limit), 0);
}

} // namespace

class LimitsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEachEffect(); }

    void initTestCase()
    {
        const rlimit seconds{300, 300};
        QCOMPARE(setrlimit(RLIMIT_CPU, &seconds), 0);
    }

    void init() { allowMoreMegabytes(kUsualAllowance); }

    void everythingAtItsLimitWorks()
    {
        QWidget window;
        EffectWidget &widget = newEffect(window);
        widget.resize(7680, 4320);
        const QString text = (QString(199, u'█') + u'\n').repeated(100);
        for (const char *name : {"text", "fuelText"})
            widget.setProperty(name, text);
        widget.setProperty("particleRadius", 1);
        for (const char *name : {"maxParticleCount", "density", "rainRate", "sparks"})
            widget.setProperty(name, 1'000'000);
        setInMotion(widget);
        play(widget, 100);
        const QImage frame = widget.currentImage();
        QCOMPARE(frame.size(), widget.size());
        QVERIFY(meanAlpha(frame.scaled(200, 100)) > 0.05);
        if (const QVariant count = widget.property("particleCount"); count.isValid())
            VERIFY_BETWEEN(count.toInt(), 450'000, 500'000);
        if (const QVariant count = widget.property("bladeCount"); count.isValid())
            VERIFY_BETWEEN(count.toInt() / 76.8, 1980, 2020);
    }

    void aWidgetBeyondTheFrameLimitStillShows_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("large") << QSize(20'000, 12'000);
        QTest::newRow("long") << QSize(100'000, 900);
        QTest::newRow("largest") << QSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    }

    void aWidgetBeyondTheFrameLimitStillShows()
    {
        QFETCH(QSize, size);
        QScrollArea area;
        area.resize(400, 340);
        EffectWidget &widget = newEffect(area);
        widget.setFrameRate(0);
        widget.setProperty("text", "█");
        widget.resize(size);
        area.setWidget(&widget);
        QVERIFY(showAndWait(area));
        area.ensureVisible(
            size.width() / 2,
            widget.inherits("Flourish::ParticleTextWidget") ? size.height() / 2 : size.height(), 190, 150);
        play(widget, 50);
        const QImage shown = onScreen(area);
        const QImage frame = widget.currentImage();
        const QPoint spot(190, 280);
        const QPointF middle = QPointF(widget.mapFrom(&area, spot)) * frame.devicePixelRatio();
        const QRgb expected = pixelAt(frame, int(middle.x()), int(middle.y()));
        QVERIFY(qAlpha(expected) > 128);
        VERIFY_BETWEEN(distance(shown.pixel(spot), expected), 0, 295 - qAlpha(expected));
    }

    void whenThreadsAreRefusedTheWorkIsStillDone()
    {
        QWidget window;
        EffectWidget &widget = newEffect(window);
        widget.resize(1600, 900);
        const QImage expected = widget.currentImage();
        const int threads = EffectWidget::maxThreadCount();
        {
            // Less than a thread's stack.
            allowMoreMegabytes(7);
            const auto restore = qScopeGuard([=] {
                EffectWidget::setMaxThreadCount(threads);
                allowMoreMegabytes(kUsualAllowance);
            });
            EffectWidget::setMaxThreadCount(64);
            widget.restart();
            QCOMPARE(widget.currentImage(), expected);
        }
    }

    void whenMemoryRunsOutItPausesAndComesBack()
    {
        for (rlim_t megabytes = 8; megabytes < 400; megabytes += megabytes / 2) {
            QWidget window;
            EffectWidget &widget = newEffect(window);
            widget.setFrameRate(0);
            for (const char *name : {"image", "revealImage", "skyImage", "fuelImage"})
                widget.setProperty(name, patternedPicture({300, 200}));
            (new QWidget(&widget))->resize(9, 9);
            QVERIFY(showAndWait(window));
            setInMotion(widget);

            QImage frame;
            {
                allowMoreMegabytes(megabytes);
                const auto restore = qScopeGuard([] { allowMoreMegabytes(kUsualAllowance); });
                widget.resize(6000, 4000);
                play(widget, 50);
                QCoreApplication::processEvents();
                frame = widget.currentImage();
            }
            QVERIFY(megabytes > 40 || frame.isNull());
            QVERIFY(frame.isNull() || frame.size() == widget.size());
            widget.resize(240, 160);
            play(widget, 50);
            QCOMPARE(widget.currentImage().size(), widget.size());
            QVERIFY(meanAlpha(widget.currentImage()) > 0.02);
        }
    }
};

QTEST_MAIN(LimitsTest)
#include "LimitsTest.moc"
