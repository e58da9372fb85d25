// Memory runs out at each point where an effect asks for a grid, and later comes back.
#include "support/Pixels.h"
#include "support/Widgets.h"

#include <Flourish/ScratchRevealWidget.h>

#include <QLoggingCategory>

#include <atomic>
#include <limits>
#include <new>

using Flourish::EffectWidget;
using Flourish::ScratchRevealWidget;

namespace {

constexpr int kAll = std::numeric_limits<int>::max();

/// While it lives, `granted` allocations succeed, and then `refused` ones fail.
class Shortage
{
    Q_DISABLE_COPY_MOVE(Shortage)

public:
    Shortage(int granted, int refused)
    {
        position = -granted;
        length = refused;
    }
    ~Shortage() { length = 0; }

    static bool hasStruck() { return position > 0; }
    static bool refusesNext()
    {
        const int index = length > 0 ? position++ : -1;
        return index >= 0 && index < length;
    }

private:
    static inline std::atomic<int> position;
    static inline std::atomic<int> length;
};

/// Changes that make each effect build all its parts anew.
void redesign(EffectWidget &widget, const QPixmap &picture)
{
    widget.resize(widget.size() + QSize(40, 20));
    for (const char *name : {"revealImage", "skyImage"})
        widget.setProperty(name, picture);
    for (const char *name : {"text", "fuelText"})
        widget.setProperty(name, "New");
    widget.setProperty("coverStyle", ScratchRevealWidget::Mist);
    widget.setProperty("density", 90);
}

QImage firstFrame(EffectWidget &widget)
{
    widget.restart();
    if (auto *card = qobject_cast<ScratchRevealWidget *>(&widget))
        card->coverAll();
    return widget.currentImage();
}

} // namespace

// Grids use this form of new, and Qt hardly does.
void *operator new(std::size_t bytes, const std::nothrow_t & /*tag*/) noexcept
{
    try {
        return Shortage::refusesNext() ? nullptr : ::operator new(bytes);
    } catch (const std::bad_alloc &) {
        return nullptr;
    }
}

void operator delete(void *block, const std::nothrow_t & /*tag*/) noexcept
{
    ::operator delete(block);
}

class FailedAllocationsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEachEffect(); }
    void initTestCase() { QLoggingCategory::setFilterRules("flourish.warning=false"); }

    void nothingStaleIsLeft_data()
    {
        QTest::addColumn<int>("refused");
        QTest::addColumn<qreal>("renderScale");
        QTest::newRow("once") << 1 << 1.0;
        QTest::newRow("for good") << kAll << 1.0;
        QTest::newRow("with no resolution to spare") << 1 << 0.05;
    }

    void nothingStaleIsLeft()
    {
        QFETCH(int, refused);
        QFETCH(qreal, renderScale);
        const QPixmap picture = patternedPicture({60, 40});
        QWidget window;
        QVERIFY(showAndWait(window));
        const auto newWidget = [&] {
            std::unique_ptr<EffectWidget> widget(&newEffect(window));
            widget->setFrameRate(0);
            widget->setRenderScale(renderScale);
            widget->resize(QSize(40, 30) / std::max(renderScale, 0.2));
            (new QWidget(widget.get()))->resize(9, 9);
            widget->show();
            setInMotion(*widget);
            return widget;
        };
        const auto twin = newWidget();
        redesign(*twin, picture);
        const QImage expected = firstFrame(*twin);

        int granted = 0;
        for (bool hasStruck = true; hasStruck; granted += 1 + granted / 40) {
            const auto widget = newWidget();
            {
                const Shortage shortage(granted, refused);
                redesign(*widget, picture);
                widget->advance(20);
                widget->grab();
                widget->currentImage();
                hasStruck = Shortage::hasStruck();
            }
            widget->advance(20);
            if (widget->currentImage().size() != expected.size()) {
                widget->resize(9, 9);
                widget->advance(0);
                widget->resize(twin->size());
            }
            QVERIFY2(firstFrame(*widget) == expected,
                     qPrintable(QString("after %1 allocations").arg(granted)));
        }
        QVERIFY(granted > 5);
    }

    void theFullResolutionComesBackAfterAMinute()
    {
        QWidget window;
        EffectWidget &widget = newEffect(window);
        widget.resize(64, 40);
        {
            const Shortage shortage(0, 2);
            QCOMPARE(widget.currentImage().size(), QSize(16, 10));
        }
        widget.advance(59'000);
        QCOMPARE(widget.currentImage().size(), QSize(16, 10));
        widget.advance(1000);
        QCOMPARE(widget.currentImage().size(), widget.size());
    }

    void withNoMemoryAtAllItPausesUntilItIsPainted()
    {
        QWidget window;
        EffectWidget &widget = newEffect(window);
        setInMotion(widget);
        QVERIFY(showAndWait(window));
        int frames = 0;
        connect(&widget, &EffectWidget::frameChanged, this, [&] { ++frames; });
        {
            const Shortage shortage(0, kAll);
            widget.resize(300, 200);
            QVERIFY(widget.currentImage().isNull());
            QTest::qWait(50);
            frames = 0;
            QTest::qWait(50);
            QCOMPARE(frames, 0);
        }
        widget.update();
        QTRY_VERIFY(frames > 3);
        QCOMPARE(widget.currentImage().size(), widget.size());
    }

    void aSavedCardIsRestoredWholeOrNotAtAll()
    {
        QWidget window;
        auto *original = qobject_cast<ScratchRevealWidget *>(&newEffect(window));
        if (!original)
            QSKIP("Only a card has a state to save");
        original->scratch({10, 10}, {200, 90});
        original->revealAll();
        const QByteArray saved = original->saveState();
        for (int granted = 0; granted < 20; ++granted) {
            Manual<ScratchRevealWidget> card(original->size());
            const QByteArray before = card.saveState();
            card.advance(0);
            const Shortage shortage(granted, kAll);
            const bool isRestored = card.restoreState(saved);
            QCOMPARE(card.saveState(), isRestored ? saved : before);
            QVERIFY(isRestored || granted == 0);
        }
    }
};

QTEST_MAIN(FailedAllocationsTest)
#include "FailedAllocationsTest.moc"
