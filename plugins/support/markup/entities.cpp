#include "plugins/support/markup/entities.h"

#include <QHash>
#include <QRegularExpression>

namespace plotloom {
namespace {

QString numberedCharacter(const QString& digits)
{
    const bool isHex = digits.startsWith('x', Qt::CaseInsensitive);
    const char32_t code = isHex ? digits.mid(1).toUInt(nullptr, 16) : digits.toUInt();
    const bool isValid = code > 0 && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code);
    return isValid ? QString::fromUcs4(&code, 1) : QString();
}

} // namespace

QString escapeMarkup(QStringView text)
{
    QString escaped;
    escaped.reserve(text.size());
    for (const QChar c : text) {
        const bool isControl = c.unicode() < ' ' && c != '\n' && c != '\t' && c != '\r';
        if (!isControl && c.unicode() < 0xFFFE) {
            escaped += c;
        }
    }
    return escaped.toHtmlEscaped().replace('\'', "&#39;").replace('\r', "&#13;");
}

QString decodeEntities(const QString& text)
{
    static const QRegularExpression reference(R"(&(?:#([xX]?[0-9a-fA-F]{1,8})|(\w{1,12}));)");
    QString decoded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
        const QString character =
            match.hasCaptured(1) ? numberedCharacter(match.captured(1)) : namedCharacter(match.captured(2));
        if (!character.isEmpty()) {
            decoded.append(QStringView(text).sliced(done, match.capturedStart() - done)).append(character);
            done = match.capturedEnd();
        }
    }
    return decoded + text.sliced(done);
}

QString namedCharacter(const QString& name)
{
    static const QHash<QString, QString> characters{
        {"amp", "&"},         {"ampersand", "&"}, {"lt", "<"},        {"gt", ">"},
        {"quot", "\""},       {"apos", "'"},      {"nbsp", "\u00A0"}, {"thinspace", "\u2009"},
        {"thinsp", "\u2009"}, {"endash", "–"},    {"ndash", "–"},     {"emdash", "—"},
        {"mdash", "—"},       {"ellips", "…"},    {"lellips", "…"},   {"hellip", "…"},
        {"lsquot", "‘"},      {"lsquo", "‘"},     {"rsquot", "’"},    {"rsquo", "’"},
        {"ldquot", "“"},      {"ldquo", "“"},     {"rdquot", "”"},    {"rdquo", "”"},
        {"laquo", "«"},       {"raquo", "»"},     {"iexcl", "¡"},     {"iquest", "¿"},
        {"minus", "−"},       {"plus", "+"},      {"times", "×"},     {"divide", "÷"},
        {"percent", "%"},     {"lte", "≤"},       {"gte", "≥"},       {"deg", "°"},
        {"copy", "©"},        {"reg", "®"},       {"pound", "£"},     {"middot", "·"},
        {"ordf", "ª"},        {"ordm", "º"},      {"szlig", "ß"},     {"aelig", "æ"},
        {"AElig", "Æ"},       {"oslash", "ø"},    {"Oslash", "Ø"},    {"blankline", "_______"}};
    static const QHash<QString, char16_t> accents{{"grave", 0x300}, {"acute", 0x301}, {"circ", 0x302},
                                                  {"tilde", 0x303}, {"uml", 0x308},   {"ring", 0x30A},
                                                  {"cedil", 0x327}};
    if (const char16_t accent = accents.value(name.mid(1))) {
        return (name.left(1) + QChar(accent)).normalized(QString::NormalizationForm_C);
    }
    if (name.startsWith("frac") && name.size() > 5) {
        return name.mid(4).insert(1, '/');
    }
    return characters.value(name);
}

} // namespace plotloom
