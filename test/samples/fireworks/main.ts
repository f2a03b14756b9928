enum Kind {
  Rocket,
  Spark,
}

interface Particle {
  kind: Kind;
  position: { x: number; y: number };
  velocity: { x: number; y: number };
  hue: number;
  life: number;
}

const config = {
  gravity: 0.06,
  friction: 0.97,
  fadeRate: 0.012,
  sparksPerBurst: 48,
  launchChance: 0.03,
  trailColor: "rgba(0, 0, 0, 0.15)",
};

const canvas = document.createElement("canvas");
const ctx = canvas.getContext("2d") as CanvasRenderingContext2D;
const particles: Particle[] = [];

function randomBetween(min: number, max: number) {
  return min + Math.random() * (max - min);
}

function resize() {
  canvas.width = window.innerWidth;
  canvas.height = window.innerHeight;
}

function launch(x = randomBetween(0.2, 0.8) * canvas.width) {
  const apex = randomBetween(0.5, 0.85) * canvas.height;
  particles.push({
    kind: Kind.Rocket,
    position: { x, y: canvas.height },
    velocity: { x: randomBetween(-1, 1), y: -Math.sqrt(2 * config.gravity * apex) },
    hue: Math.round(randomBetween(0, 360)),
    life: 1,
  });
}

function explode(x: number, y: number, hue: number) {
  for (let i = 0; i < config.sparksPerBurst; i++) {
    const angle = (Math.PI * 2 * i) / config.sparksPerBurst;
    const speed = randomBetween(1, 6);
    particles.push({
      kind: Kind.Spark,
      position: { x, y },
      velocity: { x: Math.cos(angle) * speed, y: Math.sin(angle) * speed },
      hue: hue + randomBetween(-20, 20),
      life: 1,
    });
  }
}

function updateParticle(particle: Particle) {
  const { position, velocity } = particle;
  velocity.y += config.gravity;
  position.x += velocity.x;
  position.y += velocity.y;

  switch (particle.kind) {
    case Kind.Rocket:
      if (velocity.y >= 0) {
        particle.life = 0;
        explode(position.x, position.y, particle.hue);
      }
      break;
    case Kind.Spark:
      velocity.x *= config.friction;
      velocity.y *= config.friction;
      particle.life -= config.fadeRate;
      break;
  }
}

function drawParticle({ kind, position, hue, life }: Particle) {
  const radius = kind === Kind.Rocket ? 3 : 2;
  ctx.fillStyle = `hsla(${hue}, 100%, 60%, ${life})`;
  ctx.beginPath();
  ctx.arc(position.x, position.y, radius, 0, Math.PI * 2);
  ctx.fill();
}

function animate() {
  requestAnimationFrame(animate);

  ctx.globalCompositeOperation = "source-over";
  ctx.fillStyle = config.trailColor;
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ctx.globalCompositeOperation = "lighter";

  if (Math.random() < config.launchChance) launch();

  for (let i = particles.length - 1; i >= 0; i--) {
    const particle = particles[i];
    updateParticle(particle);
    if (particle.life <= 0) {
      particles.splice(i, 1);
    } else {
      drawParticle(particle);
    }
  }
}

document.body.style.margin = "0";
document.body.style.overflow = "hidden";
document.body.appendChild(canvas);
window.addEventListener("resize", resize);
canvas.addEventListener("click", (e) => launch(e.clientX));

resize();
launch();
animate();
