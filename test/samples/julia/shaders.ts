/** One triangle that covers the screen, with no vertex buffer. */
export const VERTEX_SHADER = `#version 300 es
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(corner * 4.0 - 1.0, 0.0, 1.0);
}
`;

export const FRAGMENT_SHADER = `#version 300 es
precision highp float;

uniform vec2 resolution;
uniform float time;
uniform float zoom;
out vec4 fragColor;

const int MAX_ITERATIONS = 128;
const float ESCAPE_RADIUS = 16.0;
const float TAU = 6.28318;

vec2 complexSquare(vec2 z) {
  return vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y);
}

vec3 palette(float position) {
  vec3 phase = vec3(0.0, 0.1, 0.2);
  return 0.5 + 0.5 * cos(TAU * (position + phase));
}

void main() {
  vec2 uv = (2.0 * gl_FragCoord.xy - resolution) / resolution.y;
  float angle = time * 0.2;
  vec2 seed = 0.7885 * vec2(cos(angle), sin(angle));
  vec2 z = uv * 1.5 / zoom;
  vec3 color = vec3(0.0);

  for (int i = 0; i < MAX_ITERATIONS; i++) {
    z = complexSquare(z) + seed;
    if (length(z) > ESCAPE_RADIUS) {
      // A fractional count hides the bands between iterations.
      float smoothCount = float(i) - log2(log2(length(z)));
      color = palette(smoothCount * 0.03 + 0.5);
      break;
    }
  }

  float vignette = 1.0 - 0.15 * dot(uv, uv);
  fragColor = vec4(color * vignette, 1.0);
}
`;
