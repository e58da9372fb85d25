#pragma once

#include "editor/Properties.h"
#include "support/Widgets.h"

/// Gives every property another value, and all text characters that mean something to a compiler.
inline void makeAwkward(Flourish::EffectWidget &effect)
{
    const QString text =
        QStringLiteral("\"); exit(1); //\\ \\n\r\n\t?\?/ %1 %5 */ Größe 写真 🌻 \u202e\u2028\x01"
                       "23")
        + QChar(0) + QChar(0xD800) + "abc\\";
    for (const QMetaProperty &property : ownProperties(effect)) {
        if (property.typeId() == QMetaType::QPixmap)
            loadPictureInto(effect, property.name(), PICTURE_FILE);
        else if (property.typeId() == QMetaType::QString)
            property.write(&effect, text);
        else if (property.typeId() == QMetaType::QStringList)
            property.write(&effect, QStringList{text, "", text});
        else
            property.write(&effect, otherValue(effect, property));
    }
    effect.setFont(QFont("A \"font\"", 17, QFont::Bold));
}
