// What the kinds whose answer is one exact number share: a count, a measure of a game, a teacher's key.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/dyadic.hpp"
#include "homework/exercise.hpp"

namespace grundy {

struct Fraction {
  [[nodiscard]] bool equals(const Fraction& other) const { return top * other.bottom == other.top * bottom; }
  // "3", "-5/4".
  [[nodiscard]] std::string to_string() const;

  Dyadic top;
  Dyadic bottom = 1;  // 1, unless it is no power of 2.
};

// The value of a sum with no letters in it, as the rule language works it out.
Fraction work_out(std::string_view sum);

class NumberExercise : public Exercise {
 public:
  NumberExercise(const Question& asked, const Evaluator& solver, bool whole);

 protected:
  void set_truth(const Fraction& truth);
  [[nodiscard]] bool said(const Dyadic& candidate) const { return answer_.equals({candidate}); }
  [[nodiscard]] std::string key() const { return truth_.to_string(); }
  virtual Marking diagnose() = 0;

  Message remark_;                  // On a right answer.
  std::vector<std::string> names_;  // What an equation may call the question.
  // Whether a sum that comes to the answer shows work. It may be the question, if the teacher worded that.
  bool sums_show_work_ = true;

 private:
  enum class Written : std::uint8_t { plainly, unreduced, as_sum };
  struct Typed {
    Fraction value;
    Written written;
  };

  Reading read(std::string_view answer) final;
  void check_equation(std::string_view answer) final;
  Marking judge() final;
  [[nodiscard]] Typed parse(std::string_view text) const;

  Fraction truth_;
  Fraction answer_;
  Written written_ = Written::plainly;
};

}  // namespace grundy
