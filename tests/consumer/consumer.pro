QT += widgets
CONFIG += c++17 link_pkgconfig
PKGCONFIG += flourish
SOURCES = main.cpp
FORMS = Form.ui
RESOURCES = pictures.qrc
