// What formed text looks like.
#include "support/Pixels.h"
#include "support/Widgets.h"

#include <Flourish/ParticleTextWidget.h>

#include <QFontDatabase>
#include <QLabel>
#include <QPainter>

using Flourish::ParticleTextWidget;
using Text = Manual<ParticleTextWidget>;

namespace {

QFont fontOf(int pixelSize, bool italic = false)
{
    QFont font(italic ? "Noto Serif" : "Noto Sans");
    font.setPixelSize(pixelSize);
    font.setItalic(italic);
    return font;
}

QImage croppedToInk(const QImage &image)
{
    constexpr int kMargin = 8;
    return image.copy(inkBounds(image, 64).adjusted(-kMargin, -kMargin, kMargin, kMargin));
}

/// How many clear pixels of ink in `image` have none in `other` within `radius`.
int strays(const QImage &image, const QImage &other, int radius)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRect around = QRect(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1) & other.rect();
            if (alphaAt(image, x, y) >= 128 && (around.isEmpty() || meanAlpha(other, around) == 0))
                ++count;
        }
    }
    return count;
}

} // namespace

class LetteringTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        for (const char *family : {"Noto Sans", "Noto Sans CJK SC", "Noto Color Emoji"})
            QVERIFY2(QFontDatabase::hasFamily(family), family);
    }

    void dotsMatchWhatQPainterDraws_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("Arabic") << "مرحبا بالعالم";
        QTest::newRow("Hebrew") << "שָׁלוֹם עולם";
        QTest::newRow("Devanagari") << "क्षत्रिय हिन्दी";
        QTest::newRow("Chinese") << "粒子文字效果";
        QTest::newRow("accents") << "Vie\u0323\u0302t A\u030A\u0301 q\u0308";
        QTest::newRow("emoji") << "I 🌻 Qt 👩‍🚀";
        QTest::newRow("italic") << "fjord of f";
        QTest::newRow("lines") << "First\n\nthird line";
        QTest::newRow("markup") << "<b>a&amp;b</b>";
    }

    void dotsMatchWhatQPainterDraws()
    {
        QFETCH(QString, text);
        constexpr int kSpacing = 3;
        Text widget({700, 360});
        widget.setFont(fontOf(72, QTest::currentDataTag() == QByteArray("italic")));
        widget.setAutoFit(false);
        widget.setParticleRadius(kSpacing / 2.0);
        widget.setText(text);

        QImage expected(widget.size(), QImage::Format_ARGB32_Premultiplied);
        expected.fill(0);
        QPainter painter(&expected);
        painter.setFont(widget.font());
        painter.drawText(expected.rect(), Qt::AlignCenter, text);
        painter.end();
        const QImage dots = croppedToInk(widget.currentImage());
        const QImage glyphs = croppedToInk(expected);
        QVERIFY(meanAlpha(glyphs) > 0.03);
        QCOMPARE(strays(dots, glyphs, kSpacing), 0);
        QCOMPARE(strays(glyphs, dots, kSpacing), 0);

        // Fitted to the widget, nothing is cut off, and the shape is the same.
        widget.setAutoFit(true);
        widget.resetParticleRadius();
        const QRect fitted = inkBounds(widget.currentImage(), 64);
        const QRect natural = inkBounds(expected, 64);
        QVERIFY(widget.rect().contains(inkBounds(widget.currentImage()), true));
        VERIFY_BETWEEN(qreal(fitted.width()) / fitted.height() * natural.height() / natural.width(), 0.94,
                       1.06);
    }

    void itLooksAsInALabel_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QFont>("font");
        QTest::addColumn<Qt::Alignment>("alignment");
        const auto add = [](const char *name, const QString &text,
                            const std::function<void(QFont &)> &change = {},
                            Qt::Alignment across = Qt::AlignLeft) {
            QFont font = fontOf(40);
            if (change)
                change(font);
            QTest::newRow(name) << text << font << (across | Qt::AlignVCenter);
        };
        const QString words = "The quick brown fox leaps over a very lazy cat that lies in a box";
        add("Hebrew", "שלום Qt, עולם!");
        add("Arabic", "مرحبا 123!\nسطر ثان.");
        add("Hebrew within English", "Say שלום!");
        add("underline", "a lower case", [](QFont &font) { font.setUnderline(true); });
        add("overline", "a sour acorn", [](QFont &font) { font.setOverline(true); });
        add("strike-out", "i   i\nl   l", [](QFont &font) { font.setStrikeOut(true); });
        add("small caps", "Small Caps", [](QFont &font) { font.setCapitalization(QFont::SmallCaps); });
        add("letter spacing", "spaced",
            [](QFont &font) { font.setLetterSpacing(QFont::AbsoluteSpacing, 20); });
        add("word spacing", "a b c", [](QFont &font) { font.setWordSpacing(60); });
        add("stretch", "Wide", [](QFont &font) { font.setStretch(160); });
        add("tabs", "a\tb\nlonger\tc");
        add("wrapped", words);
        add("justified", words, {}, Qt::AlignJustify);
    }

    void itLooksAsInALabel()
    {
        QFETCH(QString, text);
        QFETCH(QFont, font);
        QFETCH(Qt::Alignment, alignment);
        Text widget({500, 300});
        widget.setAutoFit(false);
        QLabel label;
        label.resize(widget.size());
        const QVariantMap settings{{"text", text},
                                   {"font", font},
                                   {"alignment", QVariant::fromValue(alignment)},
                                   {"wordWrap", true}};
        for (const QString &name : settings.keys())
            QVERIFY(widget.setProperty(qPrintable(name), settings[name])
                    && label.setProperty(qPrintable(name), settings[name]));
        QImage expected = flatPicture(label.size(), Qt::transparent).toImage();
        label.render(&expected, {}, {}, {});
        QVERIFY(meanAlpha(expected) > 0.003);
        QCOMPARE(strays(widget.currentImage(), expected, 2) + strays(expected, widget.currentImage(), 2), 0);

        if (text.size() > 30)
            return;
        widget.setAutoFit(true);
        widget.setWordWrap(false);
        const QRect fitted = inkBounds(widget.currentImage(), 64);
        const QRect natural = inkBounds(expected, 64);
        VERIFY_BETWEEN(qreal(fitted.width()) / fitted.height() * natural.height() / natural.width(), 0.92,
                       1.08);
    }

    void fittedLinesBreakOnlyWhereThatMakesThemClearlyLarger()
    {
        for (int width = 200; width < 900; width += 20) {
            Text widget({width, 160});
            widget.setText("HHHH HHHH");
            const QImage oneLine = widget.currentImage();
            widget.setWordWrap(true);
            const QImage wrapped = widget.currentImage();
            // Two lines are half as wide as one of the same letters.
            const qreal gain = 2.0 * inkBounds(wrapped).width() / inkBounds(oneLine).width();
            QVERIFY2(wrapped == oneLine || gain > 1, qPrintable(QString::number(width)));
        }
    }

    void windowsLineEndsAreLineEnds()
    {
        Text plain({300, 200});
        plain.setText("One\nTwo");
        Text windows({300, 200});
        windows.setText("One\r\nTwo");
        QCOMPARE(windows.currentImage(), plain.currentImage());
    }

    void aSmallLabelIsAsCrispAsOrdinaryText()
    {
        Text label({200, 24});
        label.setFont(fontOf(16));
        label.setAutoFit(false);
        label.setColor(Qt::black);
        label.setEndColor(Qt::black);
        QImage expected(label.size(), QImage::Format_ARGB32_Premultiplied);
        expected.fill(0);
        QPainter painter(&expected);
        QFont gray = label.font();
        gray.setStyleStrategy(QFont::NoSubpixelAntialias);
        painter.setFont(gray);
        painter.drawText(20, 18, label.text());
        VERIFY_BETWEEN(difference(croppedToInk(label.currentImage()), croppedToInk(expected)).mean, 0, 1);
    }

    void emojiAndPicturesKeepTheirColors()
    {
        Text widget({300, 200});
        widget.stop();
        widget.setColor(Qt::blue);
        widget.setEndColor(Qt::blue);
        const auto mean = [&](Channel channel) { return meanOf(widget.currentImage(), channel); };
        widget.setText("🍎");
        QVERIFY(mean(kRed) > 2 * mean(kBlue));
        widget.setImage(roundPicture(80, Qt::green));
        QVERIFY(mean(kGreen) > 30 && mean(kRed) + mean(kBlue) == 0);
        const QRect disc = inkBounds(widget.currentImage());
        VERIFY_BETWEEN(qreal(disc.width()) / disc.height(), 0.97, 1.03);
        widget.resetImage();
        widget.setText("Blue");
        QVERIFY(mean(kBlue) > 10 && mean(kRed) + mean(kGreen) == 0);
    }

    void theGradientRunsAcrossTheText()
    {
        Text widget({400, 120});
        widget.setColor(Qt::red);
        widget.setEndColor(Qt::blue);
        const QImage frame = widget.currentImage();
        QVERIFY(meanOf(frame, kRed, {0, 0, 80, 120}) > 3 * meanOf(frame, kBlue, {0, 0, 80, 120}));
        QVERIFY(meanOf(frame, kBlue, {320, 0, 80, 120}) > 3 * meanOf(frame, kRed, {320, 0, 80, 120}));
    }

    void itFollowsAlignmentAndFont()
    {
        Text widget({400, 200});
        widget.setAutoFit(false);
        widget.setFont(fontOf(20));
        widget.setAlignment(Qt::AlignLeft | Qt::AlignTop);
        const QRect small = inkBounds(widget.currentImage());
        QVERIFY(QRect(0, 0, 100, 30).contains(small));
        widget.setAlignment(Qt::AlignRight | Qt::AlignBottom);
        QVERIFY(QRect(300, 170, 100, 30).contains(inkBounds(widget.currentImage())));
        widget.setFont(fontOf(60));
        VERIFY_BETWEEN(qreal(inkBounds(widget.currentImage()).width()) / small.width(), 2.8, 3.2);
    }

    void wordWrapUsesTheHeight()
    {
        Text widget({240, 240});
        widget.setText("a few words that need several lines");
        const int oneLine = inkBounds(widget.currentImage()).height();
        widget.setWordWrap(true);
        QVERIFY(inkBounds(widget.currentImage()).height() > 6 * oneLine);
        QVERIFY(widget.rect().contains(inkBounds(widget.currentImage()), true));
    }

    void dotsAreThinnedEvenlyToTheMaximum()
    {
        Text widget({800, 200});
        widget.setText("HHHHHH");
        widget.setParticleRadius(1);
        QVERIFY(widget.particleCount() > 4000);
        for (const int most : {4000, 1000, 300}) {
            widget.setMaxParticleCount(most);
            VERIFY_BETWEEN(widget.particleCount(), most * 0.8, most);
            VERIFY_BETWEEN(inkCenter(widget.currentImage()).x(), 385, 415);
        }
        widget.setMaxParticleCount(1);
        QCOMPARE(widget.particleCount(), 1);
    }
};

QTEST_MAIN(LetteringTest)
#include "LetteringTest.moc"
