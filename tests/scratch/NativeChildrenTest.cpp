// Children with windows of their own lie under the cover too. This needs an X server, and xdotool for its
// mouse.
#include "Card.h"

#include <QApplication>
#include <QPainter>
#include <QProcess>
#include <QPushButton>
#include <QRasterWindow>
#include <QScreen>
#include <QSignalSpy>
#include <QVBoxLayout>

namespace {

constexpr QPoint kSpot(200, 100);

class RedWindow : public QRasterWindow
{
public:
    int presses = 0;

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter(this).fillRect(0, 0, width(), height(), Qt::red);
    }
    void mousePressEvent(QMouseEvent * /*event*/) override { ++presses; }
};

/// The prize, which returns how often it has been pressed.
using Prize = std::function<int()>;

Prize addPrize(QWidget &parent, const QString &kind)
{
    auto *layout = new QVBoxLayout(&parent);
    if (kind == "container") {
        auto *window = new RedWindow;
        layout->addWidget(QWidget::createWindowContainer(window));
        return [window] { return window->presses; };
    }
    auto *button = new QPushButton;
    button->setStyleSheet("background: red; border: none");
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    layout->addWidget(button);
    button->winId();
    return [pressed = std::make_shared<QSignalSpy>(button, &QPushButton::pressed)] {
        return int(pressed->size());
    };
}

void clickForReal(const QWidget &widget, QPoint position)
{
    const QPoint spot = widget.mapToGlobal(position);
    QCOMPARE(QProcess::execute("xdotool", {"mousemove", QString::number(spot.x()), QString::number(spot.y()),
                                           "click", "1"}),
             0);
}

bool showsRed(const QWidget &card)
{
    const QPoint spot = card.mapToGlobal(kSpot);
    return card.screen()->grabWindow(0, spot.x(), spot.y(), 1, 1).toImage().pixel(0, 0) == qRgb(255, 0, 0);
}

} // namespace

class NativeChildrenTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theyAreCoveredAndWorkOnceRevealed_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("way");
        for (const char *kind : {"button", "container"}) {
            for (const char *way : {"plain", "no native siblings", "added later", "moved in", "regrowing"})
                QTest::addRow("%s, %s", kind, way) << kind << way;
        }
    }

    void theyAreCoveredAndWorkOnceRevealed()
    {
        QFETCH(QString, kind);
        QFETCH(QString, way);
        QCoreApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings, way == "no native siblings");
        QWidget window;
        Card card({400, 200}, &window);
        card.setRevealDuration(0);
        card.setRegrowDuration(way == "regrowing" ? 100'000 : 0);
        const QSignalSpy strokes(&card, &Card::strokeFinished);
        if (way == "added later")
            QVERIFY(showAndWait(window));
        auto *holder = new QWidget(way == "moved in" ? &window : &card);
        holder->resize(card.size());
        const Prize presses = addPrize(*holder, kind);
        QVERIFY(showAndWait(window));
        holder->setParent(&card);
        holder->show();

        for (const int round : {1, 2}) {
            clickForReal(card, kSpot + QPoint(100, 0));
            QTRY_COMPARE(strokes.size(), round);
            QCOMPARE(presses(), round - 1);
            QVERIFY(!showsRed(card));

            card.revealAll();
            QTRY_VERIFY(showsRed(card));
            card.advance(1000);
            clickForReal(card, kSpot - QPoint(100, 0));
            QTRY_COMPARE(presses(), round);
            QTRY_COMPARE(QGuiApplication::mouseButtons(), Qt::NoButton);
            card.coverAll();
            QTRY_VERIFY(!showsRed(card));
        }
    }
};

QTEST_MAIN(NativeChildrenTest)
#include "NativeChildrenTest.moc"
