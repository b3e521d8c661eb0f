#pragma once

#include "model/drama/story_predictor.h"
#include "model/study/simulated_readers.h"

namespace plotloom {

/// A model that gives simulated readers' ratings without their noise. It is told a taste, and learns nothing.
StoryPredictor storyOracle(const QList<Book>& books, double keep);

/// `styles` are stylesIn() the oracle's books.
PlayerState oracleTasteOf(const SimulatedReader& reader, const QStringList& styles);

} // namespace plotloom
