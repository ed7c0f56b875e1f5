#include "api/camera_plot.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace coreshot {
namespace {

constexpr double kSide = 360;  // of a panel
constexpr double kFurthest = 2048;
constexpr glm::dvec3 kUp(0, 1, 0);

struct FogLevel {
  double amount;
  const char* dashes;
};
constexpr std::array kFogLevels = {FogLevel{0.05, "1 3"}, FogLevel{0.5, "5 3"}, FogLevel{1, "none"}};

std::string Text(glm::dvec2 at, const std::string& text, const char* anchor = "start") {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}'>{}</text>\n", at.x, at.y, anchor, text);
}

std::string Shape(const char* element, const std::string& attributes, const std::vector<glm::dvec2>& corners) {
  std::string points;
  for (const glm::dvec2 corner : corners) points += fmt::format("{:.1f},{:.1f} ", corner.x, corner.y);
  return fmt::format("<{} {} points='{}'/>\n", element, attributes, points);
}

// `content` is cut off at the panel's edges, and `labels` are not.
std::string Panel(int index, const char* title, const std::string& content, const std::string& labels) {
  return fmt::format(
      "<g transform='translate({0},36)'><text y='-10' class='title'>{1}</text>\n"
      "<svg width='{2}' height='{2}'><rect width='{2}' height='{2}' class='panel'/>\n{3}</svg>\n{4}</g>\n",
      20 + (index * (kSide + 40)), title, kSide, content, labels);
}

class Plot {
 public:
  Plot(const GivenView& view, std::span<const glm::dvec3> points) : view_(view) {
    const Heading heading = DecodeCamera(view.view_from_world(), view.clip_from_view(), view.rules().depth).heading;
    ahead_ = Forward({heading.yaw_degrees, 0});
    const double fog_end = DistanceOf(1, ahead_);
    reach_ = fog_end < kFurthest ? std::max(fog_end, 1.0) : 128;
    for (const glm::dvec3 point : points)
      reach_ = std::max(reach_, glm::length(points_.emplace_back(point - view.eye())));
    reach_ *= 1.15;
  }

  [[nodiscard]] std::string Svg() const {
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='1200' height='450' viewBox='0 0 1200 450'>\n<style>"
        "text{{font:12px sans-serif;fill:#222}} .title{{font-weight:bold;font-size:14px}} "
        ".panel{{fill:#fafafa;stroke:#999}} .axis{{stroke:#ddd}} .fog{{fill:none;stroke:#2463b0;stroke-width:1.5}} "
        ".frustum{{fill:#f0a020;fill-opacity:0.13;stroke:#c07800;stroke-linejoin:round}} .point{{fill:#c02040}}"
        "</style>\n<rect width='1200' height='450' fill='white'/>\n{}{}{}{}</svg>\n",
        Section(0, "From above, north up", {1, 0, 0}, {0, 0, -1}),
        Section(1, "From the side, looking right", ahead_, kUp), Curves(),
        Text({20, 438},
             "Orange: the frustum. Blue: fog of 5% (dotted), 50% (dashed) and 100% (solid). Red: the points."));
  }

 private:
  // The fog never thins along a ray.
  [[nodiscard]] double DistanceOf(double amount, glm::dvec3 direction) const {
    double near = 0;
    double far = kFurthest;
    for (int step = 0; step < 20; ++step) {
      const double middle = (near + far) / 2;
      (view_.FogAmount(direction * middle) >= amount ? far : near) = middle;
    }
    return far;
  }

  // Its edge through one corner of the picture, cut short beyond the panel.
  [[nodiscard]] std::optional<std::array<glm::dvec3, 2>> Edge(glm::dvec2 corner) const {
    const DepthOrder order = view_.rules().depth;
    const auto at = [&](double share) {
      return view_.Unproject({corner, NdcOfDepth(order == DepthOrder::kReversed ? 1 - share : share, order)});
    };
    const auto near = at(0);
    const auto middle = at(0.5);
    if (!near || !middle || *near == *middle) return std::nullopt;
    const double length = std::min(glm::distance(*near, at(1).value_or(glm::dvec3(1e9))), 100 * reach_);
    return std::array{*near, *near + glm::normalize(*middle - *near) * length};
  }

  [[nodiscard]] std::string Frustum(const std::function<glm::dvec2(glm::dvec3)>& place) const {
    constexpr std::array<glm::dvec2, 4> kCorners = {{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    std::string sides;
    for (int i = 0; i < 4; ++i) {
      const auto a = Edge(kCorners[i]);
      const auto b = Edge(kCorners[(i + 1) % 4]);
      if (a && b)
        sides += Shape("polygon", "class='frustum'", {place((*a)[0]), place((*a)[1]), place((*b)[1]), place((*b)[0])});
    }
    return sides;
  }

  // The fog in the plane through the eye that `right` and `up` span; all else is projected onto it.
  [[nodiscard]] std::string Section(int index, const char* title, glm::dvec3 right, glm::dvec3 up) const {
    const auto place = [&](glm::dvec3 at) {
      return (1.0 + glm::dvec2(glm::dot(at, right), -glm::dot(at, up)) / reach_) * kSide / 2.0;
    };
    std::string content = Frustum(place);
    for (const glm::dvec3 axis : {right, up})
      content += Shape("polyline", "class='axis'", {place(-axis * reach_), place(axis * reach_)});
    for (const auto& [amount, dashes] : kFogLevels) {
      if (view_.FogAmount(right * kFurthest) < amount) continue;
      std::vector<glm::dvec2> ring;
      for (int degrees = 0; degrees < 360; degrees += 3) {
        const auto angle = glm::radians<double>(degrees);
        const glm::dvec3 direction = right * std::cos(angle) + up * std::sin(angle);
        ring.push_back(place(direction * DistanceOf(amount, direction)));
      }
      content += Shape("polygon", fmt::format("class='fog' stroke-dasharray='{}'", dashes), ring);
    }
    return Panel(index, title, content + Points(place),
                 Text({kSide, kSide + 16}, fmt::format("{:.0f} blocks across", 2 * reach_), "end"));
  }

  [[nodiscard]] std::string Points(const std::function<glm::dvec2(glm::dvec3)>& place) const {
    std::string dots;
    for (std::size_t i = 0; i < points_.size(); ++i) {
      const glm::dvec2 at = place(points_[i]);
      dots += fmt::format("<circle class='point' cx='{:.1f}' cy='{:.1f}' r='3.5'/>", at.x, at.y) +
              Text(at + glm::dvec2(5, -5), std::to_string(i + 1));
    }
    return dots;
  }

  [[nodiscard]] std::string Curves() const {
    const double reach = 1.4 * reach_;  // the corner of a cylinder is further than its side
    const auto place = [&](glm::dvec3 at) {
      return glm::dvec2(glm::length(at) / reach, 0.96 - (0.92 * std::clamp(view_.FogAmount(at), 0.0, 1.0))) * kSide;
    };
    std::string content;
    std::string labels = Text({kSide, -10}, "solid: level; dashed: 45 degrees up", "end");
    for (int i = 0; i <= 4; ++i) {
      const double y = kSide * (0.96 - (0.23 * i));
      content += Shape("polyline", "class='axis'", {{0, y}, {kSide, y}});
      labels += Text({-4, y + 4}, fmt::format("{}", i / 4.0), "end") +
                Text({kSide * i / 4, kSide + 16}, fmt::format("{:.4g}", reach * i / 4), i == 4 ? "end" : "middle");
    }
    for (const bool level : {false, true}) {
      const glm::dvec3 direction = level ? ahead_ : glm::normalize(ahead_ + kUp);
      std::vector<glm::dvec2> curve(240);
      for (int i = 0; i < 240; ++i) curve[i] = place(direction * (reach * i / 239));
      content += Shape("polyline", fmt::format("class='fog' stroke-dasharray='{}'", level ? "none" : "5 3"), curve);
    }
    return Panel(2, "Fog by distance", content + Points(place), labels);
  }

  const GivenView& view_;
  std::vector<glm::dvec3> points_;  // camera-relative
  glm::dvec3 ahead_{0};             // level
  double reach_ = 0;                // from the middle of a panel to its edge, in blocks
};

}  // namespace

std::string PlotCamera(const GivenView& view, std::span<const glm::dvec3> points) { return Plot(view, points).Svg(); }

}  // namespace coreshot
