#include "scenes/anywidget/AnyWidget.h"
#include "scenes/anywidget/Page.h"

#include <Flourish/Transitions.h>

#include <QDialog>

namespace {

QDialog *makeMessage(QWidget &parent)
{
    auto *dialog = new QDialog(&parent);
    dialog->setWindowTitle(Page::tr("For your eyes only"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setStyleSheet("QDialog { background: #F4ECD8 } QLabel { color: #33291C }");
    QPushButton *burn = makeRoundButton(Page::tr("Burn it"), QColor(0x33, 0x29, 0x1C));
    auto *column = new QVBoxLayout(dialog);
    column->setContentsMargins(28, 22, 28, 22);
    column->addWidget(makeLabel(Page::tr("Burn after reading"), 1.7, QFont::DemiBold));
    column->addWidget(
        makeLabel(Page::tr("The key is under the third flowerpot. Come alone, and bring cake."), 1.2), 1);
    column->addWidget(burn, 0, Qt::AlignRight);
    dialog->resize(340, 200);
    QObject::connect(burn, &QPushButton::clicked, dialog, &QDialog::accept);

    QObject::connect(dialog, &QDialog::finished, dialog, [dialog] { Flourish::burnAway(dialog); });
    return dialog;
}

} // namespace

std::unique_ptr<QWidget> buildBurningDialog()
{
    auto form = std::make_unique<QWidget>();
    QPushButton *open = makeRoundButton(Page::tr("Read the message"), QColor(0x2C, 0x78, 0xE8));
    (new QVBoxLayout(form.get()))->addWidget(open, 0, Qt::AlignCenter);
    QObject::connect(open, &QPushButton::clicked, form.get(), [&form = *form] { makeMessage(form)->open(); });
    return form;
}

void readAndBurn(QWidget &form, Beat beat)
{
    if (beat.includes(0)) {
        // A recording has only the form, so the dialog goes inside it.
        QDialog *dialog = makeMessage(form);
        dialog->setWindowFlags(Qt::Widget);
        dialog->move(form.rect().center() - dialog->rect().center());
        dialog->show();
    }
    if (beat.includes(600))
        Flourish::burnAway(form.findChild<QDialog *>());
}
