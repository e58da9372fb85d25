// saveState() and restoreState().
#include "Card.h"

#include <QFile>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QVBoxLayout>
#include <QtEndian>

namespace {

void scratchAnX(Card &card)
{
    card.scratch({40, 30}, {360, 170});
    card.scratch({360, 30}, {40, 170});
}

} // namespace

class SavedStateTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("refused")); }

    void itRestoresExactlyAndIsCompact()
    {
        Card card;
        scratchAnX(card);
        Card other;
        QVERIFY(other.restoreState(card.saveState()));
        QCOMPARE(other.currentImage(), card.currentImage());
        QCOMPARE(other.progress(), card.progress());
        VERIFY_BETWEEN(double(card.saveState().size()), 100, 12'000);
    }

    void itRestoresAtAnySizeAndBeforeSizing()
    {
        Card card;
        scratchAnX(card);
        Card other({10, 10});
        QVERIFY(other.restoreState(card.saveState()));
        other.resize(900, 300);
        VERIFY_BETWEEN(other.progress() - card.progress(), -0.002, 0.002);
        other.resize(card.size());
        QCOMPARE(other.currentImage(), card.currentImage());
    }

    /// Users have stored data like these files. They must open in every release, so never write them anew.
    void everyFormatStillOpens()
    {
        for (const char *name : {"state-v1.bin", "state-v2.bin"}) {
            QFile file(QFINDTESTDATA(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            Card expected;
            expected.setBrushRadius(22);
            expected.setFeatherRadius(6);
            scratchAnX(expected);
            QWidget window;
            Flourish::ScratchRevealWidget card(&window);
            card.setCoverStyle(Card::Plain);
            QVERIFY(card.restoreState(file.readAll()));
            VERIFY_BETWEEN(card.progress() - expected.progress(), -0.001, 0.001);
            card.resize(expected.size());
            VERIFY_BETWEEN(difference(card.currentImage(), expected.currentImage()).most, 0, 1);
        }
    }

    void badDataChangesNothing()
    {
        Card card;
        scratchAnX(card);
        const QByteArray good = card.saveState();
        card.clearUpTo(100);
        const QImage before = card.currentImage();

        QRandomGenerator random(9);
        QByteArrayList bad{"not a state", good + '\0', good.chopped(1), good.first(6)};
        for (int round = 0; round < 60; ++round) {
            QByteArray damaged = good;
            char &byte = damaged[round < 30 ? round : random.bounded(good.size())];
            byte = char(byte ^ random.bounded(1, 256));
            bad.append(damaged);
        }
        for (const QByteArray &data : std::as_const(bad)) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("restoreState"));
            QVERIFY(!card.restoreState(data));
        }
        QVERIFY(!card.restoreState({}));
        QCOMPARE(card.currentImage(), before);
    }

    void aFewBytesCannotClaimAHugeMask()
    {
        for (const quint16 side : QList<quint16>{8192, 65535}) {
            QByteArray packed = qCompress(QByteArray(16, '\0'));
            qToBigEndian(quint32(side) * side, packed.data());
            QByteArray data;
            QDataStream out(&data, QIODevice::WriteOnly);
            out << quint32(0x464C5352) << quint16(1) << quint8(0) << false << 0.0 << side << side << packed;
            out << qChecksum(data);
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("restoreState"));
            QVERIFY(!Card().restoreState(data));
        }
    }

    void aCardSavedInMidFadeFinishes()
    {
        Card card;
        card.revealAll();
        play(card, 200);
        Card other;
        const QSignalSpy revealed(&other, &Card::revealed);
        QVERIFY(other.restoreState(card.saveState()));
        QCOMPARE(other.currentImage(), card.currentImage());
        play(other, 500);
        QCOMPARE(revealed.size(), 1);
    }

    void beforeTheLayoutItHasItsTrueProgressAndFiresNothing_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QRectF>("target");
        QTest::newRow("whole") << QSize(400, 300) << QRectF(0, 0, 1, 1);
        QTest::newRow("cropped") << QSize(400, 240) << QRectF(0, 0, 1, 1);
        QTest::newRow("with a target") << QSize(400, 300) << QRectF(0.1, 0.05, 0.3, 0.4);
    }

    void beforeTheLayoutItHasItsTrueProgressAndFiresNothing()
    {
        QFETCH(QSize, size);
        QFETCH(QRectF, target);
        Card first(size);
        QWidget window;
        window.resize(size);
        (new QVBoxLayout(&window))->setContentsMargins({});
        Flourish::ScratchRevealWidget card(QTest::currentDataTag() == QByteArray("cropped") ? nullptr
                                                                                            : &window);
        for (Flourish::ScratchRevealWidget *each :
             {&card, static_cast<Flourish::ScratchRevealWidget *>(&first)}) {
            each->setRevealImage(flatPicture({400, 300}, Qt::red));
            each->setTargetArea(target);
        }
        // All that a card of 100×30 would show.
        first.setBrushRadius(65);
        first.scratch({0, size.height() / 2.0}, {400, size.height() / 2.0});
        VERIFY_BETWEEN(first.progress(), 0.3, 0.6);

        const QSignalSpy reached(&card, &Card::thresholdReached);
        const QSignalSpy revealed(&card, &Card::revealed);
        const QSignalSpy percent(&card, &Card::progressPercentChanged);
        QVERIFY(card.restoreState(first.saveState()));
        QCOMPARE(card.progress(), first.progress());
        card.setRevealThreshold(0.7);
        window.layout()->addWidget(&card);
        card.advance(100);
        QVERIFY(showAndWait(window));
        VERIFY_BETWEEN(card.progress() - first.progress(), -0.001, 0.001);
        QCoreApplication::processEvents();
        QVERIFY(reached.isEmpty() && revealed.isEmpty());
        QCOMPARE(percent.size(), 1);
    }
};

QTEST_MAIN(SavedStateTest)
#include "SavedStateTest.moc"
