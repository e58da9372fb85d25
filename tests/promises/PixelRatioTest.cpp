// Frames reach the screen pixel for pixel, at any pixel ratio.
#include "support/Pixels.h"
#include "support/Widgets.h"

#include <QPainter>

using Flourish::EffectWidget;

class PixelRatioTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEachEffect(); }

    void staysSharpFromScreenToScreen_data()
    {
        QTest::addColumn<QColor>("background");
        QTest::addColumn<QPoint>("position");
        for (const QPoint position : {QPoint(8, 12), {9, 14}, {7, 13}}) {
            QTest::addRow("opaque at %d", position.x()) << QColor(Qt::black) << position;
            QTest::addRow("transparent at %d", position.x()) << QColor(Qt::transparent) << position;
        }
    }

    void staysSharpFromScreenToScreen()
    {
        QFETCH(QColor, background);
        QFETCH(QPoint, position);
        QWidget window;
        window.setPalette(QColor(Qt::black));
        window.resize(300, 200);
        EffectWidget &widget = newEffect(window);
        widget.setGeometry({position, QSize(241, 163)});
        widget.setFrameRate(0);
        widget.setBackgroundColor(background);
        setInMotion(widget);
        for (const qreal ratio : {1.25, 1.0, 2.0, 1.5}) {
            QVERIFY(showAtPixelRatio(window, ratio));
            for (int frame = 0; frame < 5; ++frame) {
                widget.advance(40);
                QCoreApplication::processEvents();
            }
            QImage frame = widget.currentImage();
            QCOMPARE(frame.devicePixelRatio(), ratio);
            QCOMPARE(frame.size(), QSize(qCeil(241 * ratio), qCeil(163 * ratio)));

            // The last row and column may be only partly the widget's.
            frame = frame.copy(frame.rect().adjusted(0, 0, -1, -1));
            const QImage onBlack =
                generated(frame.size(), [&](int x, int y) { return pixelAt(frame, x, y) | 0xFF000000; });
            QCOMPARE(difference(onScreen(window).copy({widget.pos() * ratio, frame.size()}), onBlack).most,
                     0);
        }
    }

    void aSmallViewOfAPartNeedsNoEarlierFrame()
    {
        QWidget window;
        const auto thumbnail = [&](bool afterWholeFrame) {
            EffectWidget &widget = newEffect(window);
            widget.resize(400, 500);
            widget.setBackgroundColor(Qt::darkRed);
            if (afterWholeFrame)
                widget.currentImage();
            QImage image(40, 50, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.scale(0.1, 0.1);
            widget.render(&painter, {0, 203}, QRegion(0, 203, 400, 104));
            return image;
        };
        const QImage first = thumbnail(false);
        QCOMPARE(first, thumbnail(true));
    }

    /// Only the rows in view are rendered, which must not show at their edges or after scrolling.
    void aPartInViewLooksAsItDoesInTheWhole()
    {
        for (const qreal renderScale : {0.0, 0.4, 4.0}) {
            QWidget window;
            window.resize(200, 77);
            EffectWidget &widget = newEffect(window);
            widget.resize(150, 600);
            widget.setFrameRate(0);
            widget.setRenderScale(renderScale);
            widget.setProperty("text", "W\nW\nW");
            widget.setProperty("rainRate", 100);
            setInMotion(widget);
            QVERIFY(showAtPixelRatio(window, 1.25));
            for (const int top : {-523, -301, -262, -40}) {
                widget.advance(200);
                QCoreApplication::processEvents();
                widget.move(0, top);
                const QImage shown = onScreen(window);
                widget.currentImage();
                window.update();
                QCOMPARE(difference(shown, onScreen(window)).most, 0);
            }
        }
    }
};

QTEST_MAIN(PixelRatioTest)
#include "PixelRatioTest.moc"
