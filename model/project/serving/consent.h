#pragma once

#include "model/project/edit.h"

namespace plotloom {

inline constexpr qsizetype longestConsent = 20'000;

/// What readers agree to before they are told a story: the author's text, or else a plain one.
QString consentText(const Project& project);

/// A blank text brings the plain one back. It has no changes if the text is the same.
Edit consentEdit(const Project& project, const QString& text);

/// Where two programs changed the text at once, the version that lost is kept.
bool hasOtherConsent(const Project& project);
/// Puts that version in the text's place.
Edit otherConsentEdit(const Project& project);

} // namespace plotloom
