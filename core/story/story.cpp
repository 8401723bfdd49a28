// Chooses among the beats, and sets them in paragraphs beside their diagrams.
#include "core/story/story.h"

#include <algorithm>

#include "core/match/annotations.h"
#include "core/record/record.h"
#include "core/review/headline.h"
#include "core/review/timeline.h"
#include "core/story/beats.h"
#include "core/text/text.h"

namespace layon::story {
namespace {

// With its headline and honours, a story then has from 200 to 350 words.
constexpr std::size_t enoughWords = 250;
constexpr std::size_t mostWords = 280;
constexpr int staleness = 22;  // What a beat loses for each of its kind that is told already.
constexpr std::size_t mostBeatsInParagraph = 3;

using Chosen = std::vector<const Beat*>;

std::size_t wordsIn(const std::vector<Paragraph>& paragraphs) {
    std::size_t words = 0;
    for (const Paragraph& paragraph : paragraphs)
        words += static_cast<std::size_t>(std::ranges::count(paragraph.text(), ' ')) + 1;
    return words;
}

Facts factsOf(const Match& match, const review::Chances& chances, const Translate& translate) {
    Facts facts{match, chances, review::figuresOf(match, translate), review::standingStep(match, match.actionCount())};
    for (std::size_t step = 0; step <= match.actionCount(); ++step)
        if (facts.eventAt<event::Ended>(step)) facts.last = step;
    return facts;
}

class Writer {
public:
    Writer(const Match& match, const review::Chances& chances, const Translate& translate)
        : m_voice{.translate = translate}, m_facts{factsOf(match, chances, translate)}, m_annotations{match} {
        addOpening(m_facts, m_beats);
        addPlay(m_facts, m_beats);
        addClose(m_facts, m_beats);
        for (const review::Swing& swing : chances.swings)
            if (Beat* beat = beatNear(swing.step)) beat->interest += 25;
        for (const auto& [step, moment] : m_annotations.moments()) takeUp(step, moment);
    }

    Story write() const {
        Narrator heading{m_facts.match, m_voice};
        Story story{headlineOf(m_facts, heading), paragraphsOf(choose()), honoursOf(m_facts, heading)};
        if (!isBlank(m_annotations.story())) rewrite(story, m_annotations.story());
        return story;
    }

private:
    // The one at that step, or else the best of its turn.
    Beat* beatNear(std::size_t step) {
        Beat* best = nullptr;
        const auto rank = [&](const Beat& beat) { return std::pair{beat.step == step, beat.interest}; };
        for (Beat& beat : m_beats) {
            const bool tellsDeed = beat.topic != Topic::Run && beat.topic != Topic::Lead && beat.topic != Topic::Note &&
                                   beat.topic != Topic::Tally && beat.step > 0;
            if (tellsDeed && beat.turn == m_facts.turnOf(step) && (!best || rank(beat) > rank(*best))) best = &beat;
        }
        return best;
    }

    Beat* latestFallBefore(std::size_t step) {
        const auto fall = std::ranges::find_if(m_beats.rbegin(), m_beats.rend(), [&](const Beat& beat) {
            return beat.topic == Topic::King && beat.step <= step;
        });
        return fall != m_beats.rend() && fall->turn == m_facts.turnOf(step) ? &*fall : nullptr;
    }

    // What the chronicler has marked is always told.
    void takeUp(std::size_t step, const Annotations::OfMoment& moment) {
        const std::vector<std::string> notes = moment.publicNotes();
        if (!moment.isStarred() && !moment.hasDiagram() && notes.empty()) return;
        const int turn = m_facts.turnOf(step);
        Beat marked{Topic::Note, Beat::always, step, turn, {}, turn == 0 ? Place::Opening : Place::Play};
        // A crowning is told with the fall that led to it.
        Beat* near = beatNear(step);
        if (m_facts.eventAt<event::Crowned>(step)) near = latestFallBefore(step);
        if (near && (near->step == step || m_facts.eventAt<event::Crowned>(step))) {
            near->interest += Beat::always;
            std::tie(marked.step, marked.place) = std::pair{near->step, near->place};
        } else if (step > 0) {
            const review::Headline entry =
                review::headline(m_facts.match, step, record::Audience::Public, m_voice.translate);
            marked.tell = [title = entry.detail.empty() ? entry.title : entry.detail, turn](Narrator& to) {
                to.tell(turn == 0 ? Phrase{"One entry from before play stood out: %2"}
                                  : Phrase{"One entry of %1 stood out: %2"},
                        {to.turn(turn), herald::quoted(title)});
            };
            m_beats.push_back(marked);
        }
        if (moment.hasDiagram()) m_drawn.emplace_back(marked.step, step);
        for (const std::string& note : notes) {
            marked.tell = [note](Narrator& to) {
                to.tellOneOf({Phrase{"The chronicler wrote: %1"}, Phrase{"In the chronicler’s words: %1"}},
                             {herald::quoted(note)});
            };
            m_beats.push_back(marked);
        }
    }

    Chosen choose() const {
        Chosen chosen;
        Chosen left;
        for (const Beat& beat : m_beats) (beat.interest >= Beat::always ? chosen : left).push_back(&beat);

        constexpr int mostTries = 60;
        std::size_t words = wordsIn(paragraphsOf(chosen));
        for (int tries = 0; words < enoughWords && !left.empty() && tries < mostTries; ++tries) {
            const auto best = std::ranges::max_element(left, {}, [&](const Beat* beat) {
                const auto told =
                    beat->topic == Topic::Setting ? 0 : std::ranges::count(chosen, beat->topic, &Beat::topic);
                return beat->interest -
                       (beat->topic == Topic::Fight && !m_facts.match.game().has.combats ? staleness / 3 : staleness) *
                           told;
            });
            chosen.push_back(*best);
            left.erase(best);
            if (const std::size_t more = wordsIn(paragraphsOf(chosen)); more <= mostWords)
                words = more;
            else
                chosen.pop_back();
        }
        return chosen;
    }

    // Each is the step of a beat, and the step to draw beside it.
    std::vector<std::pair<std::size_t, std::size_t>> diagramsFor(Chosen chosen) const {
        auto drawn = m_drawn;
        drawn.resize(std::min(drawn.size(), mostDiagrams));
        if (drawn.size() > 1) return drawn;

        if (drawn.empty() || drawn.front().first != m_facts.last) drawn.emplace_back(m_facts.last, m_facts.last);
        const std::size_t most = m_drawn.empty() ? mostDiagrams : 2;
        std::ranges::stable_sort(chosen, std::greater{}, &Beat::interest);
        for (const Beat* beat : chosen) {
            const bool isNear = std::ranges::any_of(drawn, [&](const auto& each) {
                return std::abs(m_facts.turnOf(each.first) - beat->turn) <= m_facts.figures.turns / 8;
            });
            if (beat->place == Place::Play && beat->topic != Topic::Note && !isNear && drawn.size() < most)
                drawn.emplace_back(beat->step, beat->step);
        }
        if (drawn.size() == 1 && m_facts.last > 0) drawn.emplace_back(0, 0);
        return drawn;
    }

    Diagram diagramOf(std::size_t step, const Narrator& narrator) const {
        if (step == 0) return {step, say(Phrase{"At the start"}, m_voice.translate)};
        const std::string title =
            review::headline(m_facts.match, step, record::Audience::Public, m_voice.translate).title;
        const std::string when = herald::capitalised(herald::written(narrator.turn(std::max(1, m_facts.turnOf(step)))));
        return {step, say(Phrase{"%1: %2", {when, title}}, m_voice.translate)};
    }

    std::vector<Paragraph> paragraphsOf(Chosen chosen) const {
        auto drawn = diagramsFor(chosen);
        // A run is told after the fight that began it.
        std::ranges::sort(chosen, {}, [](const Beat* beat) { return std::tuple{beat->place, beat->step, beat}; });
        Narrator narrator{m_facts.match, m_voice};
        std::vector<Paragraph> paragraphs;
        std::size_t beatsInParagraph = 0;
        const Beat* before = nullptr;
        for (const Beat* beat : chosen) {
            const auto diagram = std::ranges::find(drawn, beat->step, &std::pair<std::size_t, std::size_t>::first);
            const bool isFull = before && beat->place == Place::Play && beat->step != before->step &&
                                beatsInParagraph >= mostBeatsInParagraph;
            if (!before || before->place != beat->place || isFull ||
                (diagram != drawn.end() && paragraphs.back().diagram)) {
                paragraphs.emplace_back();
                beatsInParagraph = 0;
            }
            if (diagram != drawn.end()) {
                paragraphs.back().diagram = diagramOf(diagram->second, narrator);
                drawn.erase(diagram);
            }
            narrator.goTo(beat->step);
            beat->tell(narrator);
            std::ranges::move(narrator.takeSentences(), std::back_inserter(paragraphs.back().sentences));
            ++beatsInParagraph;
            before = beat;
            // A second diagram of the same beat stands beside what comes next.
            for (auto more = drawn.begin();
                 (more = std::ranges::find(drawn, beat->step, &std::pair<std::size_t, std::size_t>::first)) !=
                 drawn.end();
                 drawn.erase(more))
                paragraphs.push_back({{}, diagramOf(more->second, narrator)});
        }
        return paragraphs;
    }

    // The diagrams keep their order, and as nearly as they can their paragraphs.
    static void rewrite(Story& story, const std::string& text) {
        std::vector<Paragraph> own;
        for (const std::string_view line : record::splitLines(text))
            if (!isBlank(line)) own.push_back({{{{withSingleSpaces(line)}}}});
        story.headline = own.front().sentences.front();
        own.erase(own.begin());

        std::size_t next = 0;
        const std::size_t count = own.size();
        for (std::size_t index = 0; index < story.paragraphs.size(); ++index) {
            if (!story.paragraphs[index].diagram) continue;
            next = std::max(next, index * count / story.paragraphs.size());
            own.resize(std::max(own.size(), next + 1));
            own[next++].diagram = story.paragraphs[index].diagram;
        }
        story.paragraphs = std::move(own);
        story.isEdited = true;
    }

    herald::Voice m_voice;
    Facts m_facts;
    Annotations m_annotations;
    Beats m_beats;
    std::vector<std::pair<std::size_t, std::size_t>> m_drawn;  // The chronicler's choice.
};

}  // namespace

std::string Paragraph::text() const {
    herald::Text whole;
    for (const herald::Text& sentence : sentences) herald::append(whole, sentence);
    return herald::written(whole);
}

Story storyOf(const Match& match, const review::Chances& chances, const Translate& translate) {
    return Writer{match, chances, translate}.write();
}

std::string editableText(const Story& story) {
    std::string text = herald::written(story.headline) + "\n\n";
    for (const Paragraph& paragraph : story.paragraphs)
        if (!paragraph.sentences.empty()) text += paragraph.text() + "\n\n";
    return text;
}

}  // namespace layon::story
