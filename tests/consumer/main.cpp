// Shows Form.ui, which was made and saved in Qt Designer, and checks that what was set there has arrived.
#include "ui_Form.h"

#include <QApplication>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    Ui::Form form{};
    form.setupUi(&window);
    window.show();
    const QImage shown = window.grab().toImage();

    const bool hasSettings = form.fire->wind() == 0.5
                             && form.fire->flameStyle() == Flourish::FireWidget::Classic
                             && form.scratchReveal->coverStyle() == Flourish::ScratchRevealWidget::Mist
                             && form.particleText->text() == "Designer" && form.grassField->bladeCount() > 0;
    const bool showsPicture = shown.pixel(form.ripple->geometry().center()) == qRgb(0xE0, 0x40, 0x80);
    if (!hasSettings || !showsPicture)
        qCritical() << "Settings arrived:" << hasSettings << "Picture shown:" << showsPicture;
    return hasSettings && showsPicture ? 0 : 1;
}
