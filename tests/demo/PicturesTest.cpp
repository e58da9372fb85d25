// Ordinary files show upright and in their right colors; others get a clear answer.
#include "Pictures.h"
#include "support/Pixels.h"
#include "support/Widgets.h"

#include <Flourish/RippleWidget.h>

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QTemporaryDir>

namespace {

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format, QByteArrayView(format) == "jpg" ? 95 : -1);
    return buffer.data();
}

QImage flat(QRgb color, QImage::Format format, const QColorSpace &space = {})
{
    QImage image = flatPicture({16, 16}, color).toImage().convertToFormat(format);
    image.setColorSpace(space);
    return image;
}

LoadedPicture load(const QByteArray &contents, const QString &name = "Größe 写真.JPG")
{
    const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write a temporary file");
    file.close();
    return loadPicture(file.fileName());
}

QRgb shownColor(const QPixmap &picture)
{
    Manual<Flourish::RippleWidget> water({40, 30});
    water.setImage(picture);
    return pixelAt(water.currentImage(), 20, 15);
}

} // namespace

class PicturesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void colorsAreRight_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QRgb>("expected");
        const QRgb rust = qRgb(200, 60, 30);
        QFile cmyk(QFINDTESTDATA("cmyk.jpg"));
        QVERIFY(cmyk.open(QIODevice::ReadOnly));
        QTest::newRow("CMYK") << cmyk.readAll() << rust;
        QTest::newRow("gray") << encoded(flat(qRgb(90, 90, 90), QImage::Format_Grayscale8), "jpg")
                              << qRgb(90, 90, 90);
        QTest::newRow("16-bit gray") << encoded(flat(qRgb(90, 90, 90), QImage::Format_Grayscale16), "png")
                                     << qRgb(90, 90, 90);
        QTest::newRow("16-bit") << encoded(flat(rust, QImage::Format_RGBA64), "png") << rust;
        QTest::newRow("indexed") << encoded(flat(rust, QImage::Format_Indexed8), "png") << rust;
        QTest::newRow("wide gamut") << encoded(
            flat(qRgb(200, 100, 50), QImage::Format_RGB32, QColorSpace::DisplayP3), "jpg")
                                    << qRgb(215, 93, 31);
        QTest::newRow("linear") << encoded(
            flat(qRgb(55, 55, 55), QImage::Format_RGBA64, QColorSpace::SRgbLinear), "png")
                                << qRgb(128, 128, 128);
    }

    void colorsAreRight()
    {
        QFETCH(QByteArray, file);
        QFETCH(QRgb, expected);
        const LoadedPicture picture = load(file);
        QCOMPARE(picture.problem, "");
        VERIFY_BETWEEN(distance(shownColor(picture.pixmap), expected), 0, 3);
    }

    void aPhonePhotoStandsUpright()
    {
        // An EXIF block with one entry: orientation 6, "turn a quarter to the right".
        const QByteArray exif = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const QImage sideways =
            generated({64, 32}, [](int x, int) { return x < 32 ? qRgb(255, 255, 255) : qRgb(0, 0, 0); });
        const QImage upright = load(encoded(sideways, "jpg").insert(2, exif)).pixmap.toImage();
        QCOMPARE(upright.size(), QSize(32, 64));
        QVERIFY(qGray(upright.pixel(16, 8)) > 250 && qGray(upright.pixel(16, 56)) < 5);
    }

    void fiftyMegapixelsOpen()
    {
        QImage photo(8660, 5780, QImage::Format_RGB32);
        photo.fill(qRgb(40, 120, 200));
        const LoadedPicture picture = load(encoded(photo, "jpg"));
        QCOMPARE(picture.pixmap.size(), photo.size());
        VERIFY_BETWEEN(distance(shownColor(picture.pixmap), qRgb(40, 120, 200)), 0, 3);
    }

    void aProblemIsNamed()
    {
        QVERIFY(load("P6 30000 20000 255 ", "huge.ppm")
                    .problem.endsWith("It has 30000×20000 pixels, and the limit is 210 megapixels"));
        QVERIFY(load("not a picture").problem.endsWith("Größe 写真.JPG: Unsupported image format"));
        QVERIFY(load(encoded(patternedPicture({90, 90}).toImage(), "png").first(200), "cut.png")
                    .problem.endsWith("Unable to read image data"));
    }

    void aFailedSaveLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("frame.png");
        QCOMPARE(savePicture(flat(0, QImage::Format_RGB32), path), "");
        QVERIFY(savePicture({}, path).startsWith("Cannot save"));
        QCOMPARE(QImage(path).width(), 16);
    }
};

QTEST_MAIN(PicturesTest)
#include "PicturesTest.moc"
