#pragma once

#include "scenes/Scenes.h"

/// The scenes in which effects lie on ordinary widgets. Each has a function that builds it, and most have one
/// that plays the user.
std::unique_ptr<QWidget> buildTodoList();
void workThroughList(QWidget &form, Beat beat);

std::unique_ptr<QWidget> buildBurningButton();

std::unique_ptr<QWidget> buildRainyTable();
void updateTable(QWidget &form, Beat beat);

std::unique_ptr<QWidget> buildSpoiler();

std::unique_ptr<QWidget> buildBurningDialog();
void readAndBurn(QWidget &form, Beat beat);
