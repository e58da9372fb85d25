// Child widgets lie under the cover, out of sight and out of reach.
#include "Card.h"
#include "support/Input.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>

namespace {

QWidget *addRedPatch(QWidget &card, const QRect &place)
{
    auto *patch = new QWidget(&card);
    patch->setGeometry(place);
    patch->setStyleSheet("background: red");
    patch->show();
    return patch;
}

double redShare(QWidget &window, const QRect &area = {})
{
    return meanOf(
        onScreen(window), [](QRgb pixel) { return pixel == qRgb(255, 0, 0); }, area);
}

/// A dialog with a field, and a card over the default button.
struct Ticket
{
    Ticket()
    {
        field->move(0, 210);
        button->setGeometry(100, 50, 200, 100);
        button->setDefault(true);
        button->setShortcut(Qt::Key_F5);
        card->setRevealDuration(0);
        dialog.show();
    }

    void press(Qt::Key key) { QTest::keyClick(dialog.windowHandle(), key); }

    QDialog dialog;
    QLineEdit *field = new QLineEdit(&dialog);
    Card *card = new Card({400, 200}, &dialog);
    QPushButton *button = new QPushButton("Claim", card);
    QSignalSpy pressed{button, &QPushButton::pressed};
};

} // namespace

class CoveredChildrenTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void childrenShowOnlyThroughScratches()
    {
        Card card;
        addRedPatch(card, {50, 50, 100, 100});
        QVERIFY(showAndWait(card));
        QCOMPARE(redShare(card), 0);
        addRedPatch(card, {250, 50, 400, 100})->raise();
        QCOMPARE(redShare(card), 0);
        card.resize(600, 200);
        QCOMPARE(redShare(card), 0);

        drag(card, {{60, 100}, {390, 100}});
        QCOMPARE(redShare(card, {60, 90, 80, 20}), 1);
        QCOMPARE(redShare(card, {260, 90, 80, 20}), 1);
        QCOMPARE(redShare(card, {0, 130, 600, 70}), 0);
        card.coverAll();
        QCOMPARE(redShare(card), 0);
    }

    void theApplicationMayDeleteAllChildren()
    {
        Card card;
        QVERIFY(showAndWait(card));
        addRedPatch(card, card.rect());
        qDeleteAll(card.findChildren<QWidget *>());
        const QWidget *patch = addRedPatch(card, card.rect());
        QCOMPARE(redShare(card), 0);
        QList<QWidget *> others = card.findChildren<QWidget *>();
        others.removeOne(patch);
        qDeleteAll(others);
        QCOMPARE(redShare(card), 0);
    }

    void shortcutsFromOutsideDoNotReachUnderTheCover()
    {
        Ticket ticket;
        auto *label = new QLabel("&Claim", &ticket.dialog);
        label->setBuddy(ticket.button);
        label->show();
        auto *action = new QAction(&ticket.dialog);
        action->setShortcut(Qt::Key_F6);
        ticket.button->addAction(action);
        const QSignalSpy triggered(action, &QAction::triggered);
        QVERIFY(QTest::qWaitForWindowActive(&ticket.dialog));
        for (const int expected : {0, 1}) {
            ticket.press(Qt::Key_F6);
            QTest::keyClick(ticket.dialog.windowHandle(), Qt::Key_C, Qt::AltModifier);
            QCOMPARE(triggered.size(), expected);
            QCOMPARE(ticket.pressed.size(), expected);
            ticket.card->revealAll();
        }
    }

    void theFadeRunsAboveAnOpaqueChild()
    {
        Card card;
        card.resetFrameRate();
        card.setRevealDuration(200);
        addRedPatch(card, card.rect())->setAttribute(Qt::WA_OpaquePaintEvent);
        QVERIFY(showAndWait(card));
        card.revealAll();
        QTRY_VERIFY(card.isFullyRevealed());
    }

    void aCoveredButtonCannotBePressed()
    {
        Ticket ticket;
        QVERIFY(QTest::qWaitForWindowActive(&ticket.dialog));
        click(*ticket.card, {200, 100});
        click(*ticket.card, {200, 100});
        swipe(*ticket.card, {{200, 100, 201, 100}});
        ticket.field->setFocus();
        ticket.press(Qt::Key_F5);
        ticket.press(Qt::Key_Return);
        QVERIFY(ticket.pressed.isEmpty());

        ticket.card->revealAll();
        click(*ticket.card, {200, 100});
        QCOMPARE(ticket.pressed.size(), 1);
        ticket.press(Qt::Key_F5);
        QCOMPARE(ticket.pressed.size(), 2);
    }

    void aCoveredButtonGetsNoFocus()
    {
        Ticket ticket;
        QVERIFY(QTest::qWaitForWindowActive(&ticket.dialog));
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Backtab}) {
            const QWidget *before = QApplication::focusWidget();
            ticket.press(key);
            QVERIFY(!ticket.button->hasFocus() && QApplication::focusWidget() != before);
        }
        ticket.card->revealAll();
        ticket.button->setFocus();
        QVERIFY(ticket.button->hasFocus());
        ticket.card->coverAll();
        QVERIFY(!ticket.button->hasFocus());
    }

    void screenReadersSeeChildrenOnlyWhenRevealed()
    {
        const Ticket ticket;
        const QAccessibleInterface *card = QAccessible::queryAccessibleInterface(ticket.card);
        QCOMPARE(card->childCount(), 0);
        ticket.card->revealAll();
        QStringList names;
        for (int i = 0; i < card->childCount(); ++i)
            names.append(card->child(i)->text(QAccessible::Name));
        QVERIFY(names.contains("Claim"));
    }

    void withoutInteractiveInputPassesThrough()
    {
        Ticket ticket;
        QVERIFY(QTest::qWaitForWindowActive(&ticket.dialog));
        ticket.card->setInteractive(false);
        click(*ticket.card, {200, 100});
        QCOMPARE(ticket.pressed.size(), 1);
        QCOMPARE(ticket.card->progress(), 0);
    }
};

QTEST_MAIN(CoveredChildrenTest)
#include "CoveredChildrenTest.moc"
