precision mediump float;

uniform vec2 u_resolution;
uniform vec2 u_pointer;
uniform float u_time;

const int MAX_STEPS = 48;

mat2 rotation(float angle) {
  return mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
}

// Signed distance to a tumbling torus.
float scene(vec3 point) {
  point.xz *= rotation(u_time * 0.7 + u_pointer.x * 3.0);
  point.yz *= rotation(1.0 + u_pointer.y * 3.0);
  return length(vec2(length(point.xz) - 1.0, point.y)) - 0.35;
}

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / u_resolution.y;
  vec3 direction = normalize(vec3(uv, 1.0));
  vec3 point = vec3(0.0, 0.0, -4.0);
  vec3 color = vec3(0.05, 0.05, 0.15);

  for (int i = 0; i < MAX_STEPS; i++) {
    float gap = scene(point);
    if (gap < 0.005) {
      float light = max(scene(point + vec3(0.05, 0.05, -0.07)) * 10.0, 0.1);
      color = vec3(1.0, 0.5, 0.3) * light;
      break;
    }
    point += direction * min(gap, 1.0);
  }

  gl_FragColor = vec4(color, 1.0);
}
