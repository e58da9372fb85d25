// What each effect does to the widget that it lies on.
#include "Targets.h"
#include "support/Input.h"

#include <Flourish/FireWidget.h>
#include <Flourish/GrassFieldWidget.h>
#include <Flourish/RippleWidget.h>
#include <Flourish/ScratchRevealWidget.h>

#include <QAccessible>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QTableWidget>

using namespace Flourish;

namespace {

/// A table in a window of its own.
struct Sheet
{
    Sheet()
    {
        window.resize(420, 320);
        table->setGeometry(13, 17, 380, 280);
        table->setFocusPolicy(Qt::NoFocus);
        for (int cell = 0; cell < 60 * 4; ++cell)
            table->setItem(cell / 4, cell % 4, new QTableWidgetItem(QString::number(cell * 37)));
    }

    QWidget window;
    QTableWidget *table = new QTableWidget(60, 4, &window);
};

/// Asks for its next frame whenever it is told to.
class Chart : public QWidget
{
public:
    using QWidget::QWidget;
    void moveOn()
    {
        m_bar += 9;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter(this).fillRect(m_bar, 0, 9, height(), Qt::blue);
    }

private:
    int m_bar = 0;
};

} // namespace

class LooksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void waterShowsTheLivePixels_data()
    {
        QTest::addColumn<qreal>("ratio");
        for (const qreal ratio : {1.0, 1.25, 2.0})
            QTest::addRow("ratio %g", ratio) << ratio;
    }

    void waterShowsTheLivePixels()
    {
        QFETCH(qreal, ratio);
        Sheet dry;
        Sheet wet;
        auto &water = attachNew<RippleWidget>(*wet.table);
        QList<Chart *> charts;
        for (Sheet *sheet : {&dry, &wet}) {
            charts.append(new Chart(sheet->table));
            charts.last()->setGeometry(100, 200, 200, 40);
            QVERIFY(showAtPixelRatio(sheet->window, ratio));
        }
        const QList<std::function<void(Sheet &)>> changes{
            [](Sheet &sheet) { sheet.table->item(2, 1)->setText("New"); },
            [](Sheet &sheet) { sheet.table->verticalScrollBar()->setValue(1); },
            [](Sheet &sheet) { sheet.table->openPersistentEditor(sheet.table->item(4, 1)); },
            [](Sheet &sheet) { QTest::keyClicks(sheet.table->findChild<QLineEdit *>(), "12"); },
            [&](Sheet &sheet) { charts[&sheet == &wet ? 1 : 0]->moveOn(); },
            [](Sheet &sheet) { sheet.table->parentWidget()->grab(QRect(50, 50, 90, 90)); },
            [](Sheet &sheet) { sheet.table->setGeometry(20, 6, 360, 300); },
        };
        for (const auto &change : changes) {
            water.addDrop({150, 120});
            play(water, 200);
            change(dry);
            change(wet);
            // The change and a frame of the water come together.
            water.advance(16);
            const QImage rippling = settled(wet.window);
            dry.window.update();
            VERIFY_BETWEEN(difference(rippling, settled(dry.window)).mean, 0.05, 20);

            // All anew, it is the same: nothing was stale, and the water has not seen itself.
            wet.window.update();
            QCOMPARE(difference(settled(wet.window), rippling).most, 0);
            water.calm();
            QCOMPARE(difference(settled(wet.window), settled(dry.window)).most, 0);
        }
    }

    void waterRepaintsNothingThatHasNotChanged()
    {
        Sheet sheet;
        auto &water = attachNew<RippleWidget>(*sheet.table);
        QVERIFY(showAndWait(sheet.window));
        QImage before = settled(sheet.window);
        EventCounter paints(*sheet.table->viewport(), QEvent::Paint);
        water.setRainRate(100);
        for (int frame = 0; frame < 10; ++frame) {
            water.advance(50);
            const QImage now = settled(sheet.window);
            QVERIFY(now != std::exchange(before, now));
        }
        QCOMPARE(paints.count, 0);

        water.resetFrameRate();
        water.setRainRate(0);
        water.calm();
        QTRY_VERIFY(!hasTimer(water));
    }

    void waterLeavesSeeThroughPixelsSeeThrough()
    {
        // As an OpenGL widget does, which is put together with the window later.
        class Hole : public QWidget
        {
            void paintEvent(QPaintEvent * /*event*/) override
            {
                QPainter painter(this);
                painter.setCompositionMode(QPainter::CompositionMode_Source);
                painter.fillRect(rect(), Qt::transparent);
            }
        };
        QWidget page;
        Hole hole;
        hole.setParent(&page);
        hole.resize(200, 100);
        auto &water = attachNew<RippleWidget>(hole);
        water.addDrop({100, 50});
        play(water, 200);
        QImage shown = flatPicture(hole.size(), Qt::transparent).toImage();
        page.render(&shown);
        QCOMPARE(meanAlpha(shown), 0);
    }

    void severalEffectsLieInTheOrderOfAttaching()
    {
        QWidget window;
        QWidget *target = newPatch(&window, {0, 0, 200, 100});
        attachNew<GrassFieldWidget>(*target);
        auto &card = attachNew<ScratchRevealWidget>(*target);
        card.setCoverStyle(ScratchRevealWidget::Plain);
        card.setCoverColor(Qt::blue);
        card.stop();
        QVERIFY(showAndWait(window));
        target->raise();
        QCOMPARE(meanOf(settled(window), kBlue, target->geometry()), 255);
        card.revealAll();
        const QImage meadow = settled(window);
        QCOMPARE(meanOf(meadow, kRed, {0, 0, 200, 30}), 255);
        QVERIFY(meanOf(meadow, kRed, {0, 90, 200, 10}) < 100);
    }

    void flamesRiseFromTheLettersAndFollowANewText()
    {
        QWidget window;
        window.resize(500, 300);
        window.setPalette(QPalette(Qt::black, Qt::black));
        auto *label = new QLabel("<h1>MMM</h1>", &window);
        label->setGeometry(50, 200, 400, 50);
        label->setStyleSheet("color: white");
        QVERIFY(showAndWait(window));
        const QImage plain = settled(window);
        auto &fire = attachNew<FireWidget>(*label);
        const auto glowAt = [&](int x) {
            for (int frame = 0; frame < 60; ++frame) {
                fire.advance(25);
                QCoreApplication::processEvents();
            }
            return meanOf(settled(window), kRed, {x, 180, 60, 25});
        };
        QVERIFY(glowAt(60) > 40 && glowAt(380) < 3);
        // The letters keep their color.
        const QImage burning = settled(window);
        for (int x = 50; x < 150; ++x)
            QVERIFY(plain.pixel(x, 225) != qRgb(255, 255, 255) || qBlue(burning.pixel(x, 225)) > 100);
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        QVERIFY(glowAt(380) > 40 && glowAt(60) < 3);
    }

    void aBurningButtonRepaintsOnlyItsSurroundings()
    {
        QWidget window;
        window.resize(700, 500);
        QWidget *far = newPatch(&window, {400, 0, 300, 500});
        auto &fire = attachNew<FireWidget>(*newPatch(&window, {60, 200, 120, 36}));
        QVERIFY(showAndWait(window));
        settled(window);
        EventCounter paints(*far, QEvent::Paint);
        play(fire, 200);
        settled(window);
        QCOMPARE(paints.count, 0);
        QVERIFY(fire.width() < 240 && fire.height() < 150);
    }

    void aScreenReaderFindsTheCardInPlaceOfASpoiler()
    {
        QWidget window;
        auto *spoiler = new QLabel("The butler did it", &window);
        const auto found = [&] { return QAccessible::queryAccessibleInterface(&window)->child(0); };
        QCOMPARE(found()->text(QAccessible::Name), spoiler->text());
        attachNew<ScratchRevealWidget>(*spoiler).stop();
        QCOMPARE(QAccessible::queryAccessibleInterface(&window)->childCount(), 1);
        QCOMPARE(found()->text(QAccessible::Name), "Scratch card");
        found()->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(found()->text(QAccessible::Name), spoiler->text());
    }
};

QTEST_MAIN(LooksTest)
#include "LooksTest.moc"
