#include "Pictures.h"

#include <QColorSpace>
#include <QFileDialog>
#include <QImageReader>
#include <QImageWriter>
#include <QMessageBox>
#include <QSaveFile>

namespace {

constexpr int kMostMegapixels = 210;
/// At 16 bits a channel.
constexpr int kMostBytesPerPixel = 8;

} // namespace

LoadedPicture loadPicture(const QString &path)
{
    const auto refusal = [&](const QString &cause) {
        return LoadedPicture{{}, QObject::tr("Cannot open %1: %2").arg(path, cause)};
    };
    // Qt's own limit is below the size of a phone's photo.
    QImageReader::setAllocationLimit(kMostMegapixels * kMostBytesPerPixel);
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size();
        qint64(size.width()) * size.height() > kMostMegapixels * qint64(1'000'000)) {
        return refusal(QObject::tr("It has %1×%2 pixels, and the limit is %3 megapixels")
                           .arg(size.width())
                           .arg(size.height())
                           .arg(kMostMegapixels));
    }
    QImage image = reader.read();
    if (image.isNull())
        return refusal(reader.errorString());
    // A QPixmap is always RGB, and would lose a profile for gray or CMYK.
    image.convertToColorSpace(QColorSpace::SRgb);
    return {QPixmap::fromImage(std::move(image)), {}};
}

QString savePicture(const QImage &image, const QString &path)
{
    QSaveFile file(path);
    QImageWriter writer(&file, QFileInfo(path).suffix().toLatin1());
    if (file.open(QIODevice::WriteOnly) && writer.write(image) && file.commit())
        return {};
    return QObject::tr("Cannot save %1: %2")
        .arg(path, file.error() != QFile::NoError ? file.errorString() : writer.errorString());
}

QString askForPicture(QWidget *parent)
{
    const QString patterns = "*." + QImageReader::supportedImageFormats().join(" *.");
    return QFileDialog::getOpenFileName(parent, QObject::tr("Open a picture"), {},
                                        QObject::tr("Pictures (%1);;All files (*)").arg(patterns));
}

void showProblem(QWidget *parent, const QString &problem)
{
    if (problem.isEmpty())
        return;
    auto *box = new QMessageBox(QMessageBox::Warning, parent->window()->windowTitle(), problem,
                                QMessageBox::Ok, parent->window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}
