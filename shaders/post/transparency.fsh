% set outputs = [name] if transparency_chain else []
% set main = "Diffuse" if post == "list" else "Main"
% set layers = ["Translucent", "ItemEntity", "Particles", "Weather", "Clouds"]
{{ m.stage_header() }}

% for target in [main] + layers
uniform sampler2D {{ target }}Sampler;
uniform sampler2D {{ target }}DepthSampler;
% endfor

in vec2 texCoord;
out vec4 fragColor;

// Blends the premultiplied layers from far to near. Of two at one depth, the later in this list is in front.
void main() {
    vec4 colors[6] = vec4[](vec4(texture({{ main }}Sampler, texCoord).rgb, 1.0)
% for target in layers
        , texture({{ target }}Sampler, texCoord)
% endfor
    );
    float distances[6] = float[](
% for target in [main] + layers
        {{ "-" if reversed_depth }}texture({{ target }}DepthSampler, texCoord).r{{ "," if not loop.last }}
% endfor
    );
    vec3 total = vec3(0.0);
    for (int layer = 0; layer < 6; layer++) {
        float visible = colors[layer].a == 0.0 ? 0.0 : 1.0;
        for (int other = 0; other < 6; other++) {
            bool inFront = other > layer ? distances[other] <= distances[layer] : distances[other] < distances[layer];
            if (inFront) visible *= 1.0 - colors[other].a;
        }
        total += colors[layer].rgb * visible;
    }
    fragColor = vec4(total, 1.0);
}
