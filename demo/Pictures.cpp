#include "Pictures.h"

#include <QFileDialog>
#include <QImageReader>
#include <QImageWriter>
#include <QMessageBox>
#include <QSaveFile>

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
