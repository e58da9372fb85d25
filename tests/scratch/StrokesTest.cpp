// The marks that strokes and circles leave, and how they are counted.
#include "Card.h"
#include "support/Input.h"

#include <QDialog>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QSignalSpy>
#include <QVBoxLayout>

class StrokesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFeatherHasTheStatedWidth()
    {
        Card card;
        card.setBrushRadius(40);
        card.setFeatherRadius(20);
        card.scratch({100, 100}, {300, 100});
        const QImage frame = card.currentImage();
        QCOMPARE(alphaAt(frame, 200, 129), 0);
        QCOMPARE(alphaAt(frame, 200, 150), 255);
        for (int y = 131; y < 150; ++y)
            VERIFY_BETWEEN(alphaAt(frame, 200, y) - alphaAt(frame, 200, y - 1), 1, 21);
        // The cap is round: 30, 40 and 50 make a right triangle.
        VERIFY_BETWEEN(alphaAt(frame, 323, 131), 105, 135);
        QCOMPARE(alphaAt(frame, 330, 140), 255);
    }

    void noFeatherIsAHardAntialiasedEdge()
    {
        Card card;
        card.setBrushRadius(20.5);
        card.setFeatherRadius(0);
        card.scratch({100, 100}, {300, 100});
        QCOMPARE(card.coverAt(200, 119), 0);
        VERIFY_BETWEEN(card.coverAt(200, 120), 120, 135);
        QCOMPARE(card.coverAt(200, 121), 255);
    }

    void manySmallMovesEqualOneLongOne()
    {
        Card once;
        Card often;
        const QLineF path(23.3, 31.7, 371.2, 170.9);
        for (Card *card : {&once, &often}) {
            card->setCoverStyle(Card::Foil);
            card->setFeatherRadius(30);
        }
        once.scratch(path.p1(), path.p2());
        for (int i = 0; i < 137; ++i) {
            often.scratch(path.pointAt(i / 137.0), path.pointAt((i + 1) / 137.0));
            often.currentImage();
        }
        VERIFY_BETWEEN(difference(once.currentImage(), often.currentImage()).most, 0, 2);
    }

    void theMouseScratchesAsTheSlotDoes_data()
    {
        QTest::addColumn<QList<QPoint>>("path");
        QTest::addColumn<qreal>("ratio");
        const QList<QPoint> across{{2, 10}, {398, 190}};
        QTest::newRow("one move across") << across << 1.0;
        QTest::newRow("a click") << QList<QPoint>{{120, 80}} << 1.0;
        QTest::newRow("out and back") << QList<QPoint>{{60, 150}, {100, -80}, {300, -80}, {340, 150}} << 1.0;
        QTest::newRow("ratio 1.5") << across << 1.5;
        QTest::newRow("ratio 2") << across << 2.0;
    }

    void theMouseScratchesAsTheSlotDoes()
    {
        QFETCH(QList<QPoint>, path);
        QFETCH(qreal, ratio);
        Card card;
        QVERIFY(showAtPixelRatio(card, ratio));
        const QSignalSpy started(&card, &Card::strokeStarted);
        const QSignalSpy finished(&card, &Card::strokeFinished);
        drag(card, path);
        QVERIFY(started.size() == 1 && finished.size() == 1);

        Card expected;
        expected.setRenderScale(ratio);
        for (qsizetype i = 0; i < path.size(); ++i)
            expected.scratch(path.value(i - 1, path[0]), path[i]);
        const QImage frame = card.currentImage();
        QCOMPARE(frame, expected.currentImage());
        for (int step = 0; step <= 100; ++step) {
            const QPoint point =
                (QLineF(path[0], path.value(1, path[0])).pointAt(step / 100.0) * ratio).toPoint();
            QVERIFY(!frame.rect().contains(point) || alphaAt(frame, point.x(), point.y()) == 0);
        }
        QCOMPARE(alphaAt(frame, qRound(200 * ratio), 2), 255);
    }

    void noEdgeOfAChildShowsAtAnyPlace()
    {
        QWidget window;
        window.resize(140, 140);
        Card card({100, 100}, &window);
        QWidget prize(&card);
        prize.resize(card.size());
        prize.setStyleSheet("background: red");
        for (const qreal ratio : {1.25, 1.5}) {
            QVERIFY(showAtPixelRatio(window, ratio));
            for (int place = -4; place < 4; ++place) {
                card.move(place, place);
                window.update();
                QCOMPARE(meanOf(onScreen(window), [](QRgb pixel) { return qGreen(pixel) < 100; }), 0);
            }
        }
    }

    void marksWaitForTheLayout()
    {
        QWidget window;
        window.resize(400, 200);
        auto *card = new Flourish::ScratchRevealWidget(&window);
        (new QVBoxLayout(&window))->addWidget(card);
        card->setFrameRate(0);
        card->scratch({20, 20}, {80, 20});
        card->disperse({200, 130}, 40);
        QVERIFY(showAndWait(window));
        play(*card, 1000);
        const QImage frame = card->currentImage();
        QCOMPARE(alphaAt(frame, 50, 20) + alphaAt(frame, 200, 130), 0);
        VERIFY_BETWEEN(card->progress(), 0.1, 0.15);
    }

    void aDialogEndsTheStroke()
    {
        Card card;
        QVERIFY(showAndWait(card));
        const QSignalSpy finished(&card, &Card::strokeFinished);
        QTest::mousePress(card.windowHandle(), Qt::LeftButton, {}, {50, 50});
        QDialog dialog(&card);
        dialog.open();
        QTest::mouseRelease(card.windowHandle(), Qt::LeftButton, {}, {50, 50});
        QTRY_COMPARE(finished.size(), 1);
    }

    void twoFingersAreNeverJoined()
    {
        Card card;
        QVERIFY(showAndWait(card));
        const QSignalSpy finished(&card, &Card::strokeFinished);
        swipe(card, {{40, 30, 40, 170}, {360, 170, 360, 30}});
        QCOMPARE(card.coverAt(40, 100) + card.coverAt(360, 100), 0);
        QCOMPARE(meanAlpha(card.currentImage(), {70, 0, 260, 200}), 1);
        QCOMPARE(finished.size(), 2);
    }

    void progressAgreesWithARecount()
    {
        QRandomGenerator random(5);
        const auto point = [&] { return QPointF(random.bounded(500) - 50, random.bounded(400) - 50); };
        for (const Qt::AspectRatioMode mode : {Qt::KeepAspectRatio, Qt::KeepAspectRatioByExpanding}) {
            Card card;
            Card untouched;
            for (Card *each : {&card, &untouched}) {
                each->setCoverImage(roundPicture(120, Qt::red));
                each->setAspectRatioMode(mode);
            }
            QByteArray saved = card.saveState();
            const QList<std::function<void()>> actions{
                [&] { card.scratch(point(), point()); },
                [&] { card.setBrushRadius(1 + random.bounded(30)); },
                [&] { card.setFeatherRadius(random.bounded(30)); },
                [&] { card.resize(20 + random.bounded(400), 20 + random.bounded(300)); },
                [&] { card.spread(point(), 60); },
                [&] { card.disperse(point(), 40); },
                [&] { card.advance(200); },
                [&] { saved = card.saveState(); },
                [&] { QVERIFY(card.restoreState(saved)); },
            };
            for (int step = 0; step < 200; ++step) {
                actions[random.bounded(actions.size())]();
                untouched.resize(card.size());
                const double recount =
                    1 - meanAlpha(card.currentImage()) / meanAlpha(untouched.currentImage());
                VERIFY_BETWEEN(card.progress() - recount, -0.001, 0.001);
            }
            card.clearUpTo(1000);
            QVERIFY(card.progress() == 1);
        }
    }

    void onlyTheTargetAreaCounts()
    {
        Card card;
        card.setTargetArea({0.5, 0, 0.25, 1});
        card.clearUpTo(190);
        QCOMPARE(card.progress(), 0);
        card.clearUpTo(250);
        VERIFY_BETWEEN(card.progress(), 0.499, 0.501);
        card.resetTargetArea();
        VERIFY_BETWEEN(card.progress(), 0.624, 0.626);
    }

    void aTargetWithNoCoverInViewLetsAllOfTheCoverCount()
    {
        Card card;
        card.setRevealImage(flatPicture({100, 100}, Qt::red));
        card.setTargetArea({0, 0, 1, 0.2});
        card.clearUpTo(100);
        VERIFY_BETWEEN(card.progress(), 0.249, 0.251);
    }

    void onlyWhatCanBeReachedCounts_data()
    {
        QTest::addColumn<QString>("cutOffBy");
        for (const char *way : {"its mask", "its parent's mask", "its parent's edge", "a scroll area"})
            QTest::newRow(way) << way;
    }

    void onlyWhatCanBeReachedCounts()
    {
        QFETCH(QString, cutOffBy);
        QScrollArea area;
        auto *page = new QWidget;
        page->resize(cutOffBy == "its parent's edge" ? 220 : 420, 220);
        Card card({400, 200}, page);
        card.setRenderScale(1.5);
        card.move(20, 20);
        area.setWidget(page);
        area.resize(cutOffBy == "a scroll area" ? 150 : 500, 300);
        QVERIFY(showAndWait(area));
        if (cutOffBy == "its mask")
            card.setMask(QRegion(0, 0, 200, 200));
        else if (cutOffBy == "its parent's mask")
            page->setMask(QRegion(0, 0, 220, 220));

        const bool isHalf = cutOffBy != "a scroll area";
        card.clearUpTo(100);
        VERIFY_BETWEEN(card.progress() * (isHalf ? 1 : 2), 0.499, 0.501);
        card.clearUpTo(210);
        QCOMPARE(card.isFullyRevealed(), isHalf);
    }

    void aSliverAndBackGivesTheSameScratches()
    {
        Card card;
        card.scratch({30, 40}, {350, 170});
        const QImage before = card.currentImage();
        for (const QSize size : {QSize(400, 2), {1, 200}, {0, 0}, {900, 700}, {400, 200}}) {
            card.resize(size);
            card.currentImage();
        }
        QCOMPARE(card.currentImage(), before);
    }

    void aHoleStaysOverItsSpotOfThePicture()
    {
        Card card({400, 200});
        card.setRevealImage(flatPicture({100, 100}, Qt::red));
        card.setAspectRatioMode(Qt::KeepAspectRatio);
        card.scratch({150, 50}, {150, 50});
        card.resize(400, 600);
        card.setRevealImage(flatPicture({50, 50}, Qt::blue));
        QCOMPARE(card.pictureRect(), QRectF(0, 100, 400, 400));
        const QImage frame = card.currentImage();
        const QImage hole = generated(frame.size(), [&](int x, int y) {
            return pixelAt(frame, x, y) == qRgb(0, 0, 255) ? 0xFF000000 : 0;
        });
        QVERIFY(QLineF(inkCenter(hole), {100, 200}).length() < 1);
        QCOMPARE(inkBounds(frame), QRect(0, 100, 400, 400));
    }

    void circlesGrowOverRevealDuration()
    {
        Card card;
        card.setAutoReveal(true);
        card.setRevealThreshold(0.05);
        card.setRevealDuration(1000);
        card.disperse({100, 100}, 80);
        card.disperse({300, 100}, 50);
        play(card, 200);
        QVERIFY(card.coverAt(100, 100) == 0 && card.coverAt(160, 100) == 255);
        play(card, 800);
        QVERIFY(card.isIdle());
        VERIFY_BETWEEN(card.progress() * 400 * 200 / M_PI / (80 * 80 + 50 * 50), 0.99, 1.01);
        card.spread({100, 100}, 90);
        play(card, 1000);
        QVERIFY(card.coverAt(170, 100) == 255 && card.coverAt(300, 100) == 0);
    }

    void theCoverGrowsBack()
    {
        Card card;
        const QImage whole = card.currentImage();
        card.setRegrowDuration(2000);
        card.scratch({50, 100}, {350, 100});
        play(card, 1000);
        VERIFY_BETWEEN(card.coverAt(200, 100), 120, 135);
        play(card, 1000);
        QCOMPARE(card.currentImage(), whole);
        QVERIFY(card.progress() == 0 && card.isIdle());
    }
};

QTEST_MAIN(StrokesTest)
#include "StrokesTest.moc"
