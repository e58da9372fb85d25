// An application's plugin that uses Flourish, with threads, enums and accessibility.
#include <Flourish/GrassFieldWidget.h>

#include <QAccessible>

extern "C" Q_DECL_EXPORT bool useFlourish()
{
    Flourish::EffectWidget::setMaxThreadCount(2);
    Flourish::GrassFieldWidget grass;
    grass.resize(1280, 720);
    return grass.setProperty("pointerMode", "Follow") && !grass.currentImage().isNull()
           && QAccessible::queryAccessibleInterface(&grass)->role() == QAccessible::Animation;
}
