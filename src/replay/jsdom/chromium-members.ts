// Written by scripts/chromium-members.ts from Chromium 156. members.ts reads it.

/** What Chromium has and jsdom lacks. Each key lists the objects that have these members. */
export const CHROMIUM_MEMBERS = {
  window: `
    SuppressedError(3 Float16Array(3 Iterator(0 DisposableStack(0 AsyncDisposableStack(0 webkitRTCPeerConnection(0
    webkitMediaStream(0 WebKitMutationObserver(1 WebKitCSSMatrix(0 XMLHttpRequest(0 WebSocket(1 FileReader(0 File(2 CSS
    BeforeInstallPromptEvent(1 navigation closed! opener visualViewport onpagereveal clientInformation
    offscreenBuffering styleMedia! onappinstalled onbeforeinstallprompt isSecureContext! crossOriginIsolated! scheduler
    trustedTypes! indexedDB! cancelAnimationFrame(1 cancelIdleCallback(1 createImageBitmap(1 fetch(1 find(0 matchMedia(1
    reportError(1 requestAnimationFrame(1 requestIdleCallback(1 structuredClone(1 webkitCancelAnimationFrame(1
    webkitRequestAnimationFrame(1 Temporal chrome crashReport! cookieStore! ondevicemotion ondeviceorientation
    ondeviceorientationabsolute caches! documentPictureInPicture! GPUBufferUsage GPUColorWrite GPUMapMode GPUShaderStage
    GPUTextureUsage fetchLater(1 getScreenDetails(0 queryLocalFonts(0 showDirectoryPicker(0 showOpenFilePicker(0
    showSaveFilePicker(0 originAgentCluster! viewport onpageswap credentialless! fence! launchQueue! speechSynthesis!
    AnimationTrigger(0 webkitSpeechGrammar(0 webkitSpeechGrammarList(0 webkitSpeechRecognition(0
    webkitSpeechRecognitionError(1 webkitSpeechRecognitionEvent(1 requestResize(0 webkitRequestFileSystem(3
    webkitResolveLocalFileSystemURL(2`,
  "window Document.prototype Element.prototype": "onsearch",
  "window Document.prototype SVGElement.prototype HTMLElement.prototype": `
    oncommand oncontentvisibilityautostatechange onmousewheel onselectstart onselectionchange onanimationcancel
    onanimationend onanimationiteration onanimationstart ontransitionrun ontransitionstart ontransitionend
    ontransitioncancel onbeforexrselect onscrollsnapchange onscrollsnapchanging`,
  "window HTMLBodyElement.prototype HTMLFrameSetElement.prototype": "ongamepadconnected ongamepaddisconnected",
  Math: "f16round(1 sumPrecise(1",
  Object: "groupBy(2",
  Array: "fromAsync(1",
  Promise: "withResolvers(0 try(1",
  Uint8Array: "fromBase64(1 fromHex(1",
  RegExp: "escape(1",
  JSON: "rawJSON(1 isRawJSON(1",
  URL: "createObjectURL(1 revokeObjectURL(1",
  console: "profile(0 profileEnd(0 timeStamp(0 context(1 createTask(0 memory",
  "Set.prototype": `
    difference(1 intersection(1 isSubsetOf(1 isSupersetOf(1 isDisjointFrom(1 symmetricDifference(1 union(1`,
  "Map.prototype": "getOrInsert(2 getOrInsertComputed(2",
  "Uint8Array.prototype": "toBase64(0 setFromBase64(1 toHex(0 setFromHex(1",
  "Document.prototype": `
    xmlEncoding! xmlVersion xmlStandalone domain designMode fgColor linkColor vlinkColor alinkColor bgColor all!
    scrollingElement! onpointerlockchange onpointerlockerror wasDiscarded! prerendering! webkitVisibilityState!
    webkitHidden! onfreeze onprerenderingchange onresume timeline! fullscreenEnabled fullscreen webkitIsFullScreen!
    webkitCurrentFullScreenElement! webkitFullscreenEnabled! webkitFullscreenElement! rootElement!
    pictureInPictureEnabled! pointerLockElement! fullscreenElement adoptedStyleSheets pictureInPictureElement! fonts!
    caretPositionFromPoint(2 caretRangeFromPoint(0 elementFromPoint(2 elementsFromPoint(2 execCommand(1 exitFullscreen(0
    exitPictureInPicture(0 exitPointerLock(0 hasStorageAccess(0 hasUnpartitionedCookieAccess(0 queryCommandEnabled(1
    queryCommandIndeterm(1 queryCommandState(1 queryCommandSupported(1 queryCommandValue(1 requestStorageAccess(0
    webkitCancelFullScreen(0 webkitExitFullscreen(0 fragmentDirective! browsingTopics(0 hasPrivateToken(1
    hasRedemptionRecord(1`,
  "Document.prototype HTMLIFrameElement.prototype": "featurePolicy!",
  "Document.prototype Element.prototype": `
    onbeforecopy onbeforecut onbeforepaste onfullscreenchange onfullscreenerror onwebkitfullscreenchange
    onwebkitfullscreenerror activeViewTransition! customElementRegistry! getAnimations(0 moveBefore(2
    startViewTransition(0 ariaNotify(1`,
  "Element.prototype": `
    part elementTiming ariaBrailleLabel ariaBrailleRoleDescription animate(1 attachShadow(1 checkVisibility(0
    computedStyleMap(0 getHTML(0 hasPointerCapture(1 releasePointerCapture(1 requestFullscreen(0 requestPointerLock(0
    scroll(0 scrollBy(0 scrollIntoView(0 scrollIntoViewIfNeeded(0 scrollTo(0 setHTMLUnsafe(1 setPointerCapture(1
    webkitRequestFullScreen(0 webkitRequestFullscreen(0 currentCSSZoom! ariaActionsElements ariaActiveDescendantElement
    ariaControlsElements ariaDescribedByElements ariaDetailsElements ariaErrorMessageElements ariaFlowToElements
    ariaLabelledByElements pseudo(1 setHTML(1`,
  "SVGElement.prototype HTMLElement.prototype": "autofocus attributeStyleMap! focusGroup focusGroupStart",
  "SVGGraphicsElement.prototype <a> <g> <use> <image> <path> <rect> <circle> <ellipse> <line> <polyline> <polygon> <text> <tspan> <textPath> <foreignObject>": `
    transform! nearestViewportElement! farthestViewportElement! getBBox(0 getCTM(0 getScreenCTM(0`,
  "SVGSVGElement.prototype HTMLImageElement.prototype <use> <image> <rect> <text> <tspan> <foreignObject> <pattern> <filter> <feTurbulence> <feGaussianBlur> <feDisplacementMap>": `
    x! y!`,
  "SVGSVGElement.prototype <use> <image> <rect> <foreignObject> <pattern> <filter> <feTurbulence> <feGaussianBlur> <feDisplacementMap>": `
    width! height!`,
  "SVGSVGElement.prototype": `
    currentScale currentTranslate! zoomAndPan SVG_ZOOMANDPAN_UNKNOWN=0 SVG_ZOOMANDPAN_DISABLE=1 SVG_ZOOMANDPAN_MAGNIFY=2
    animationsPaused(0 checkEnclosure(2 checkIntersection(2 createSVGAngle(0 createSVGLength(0 createSVGMatrix(0
    createSVGPoint(0 createSVGTransform(0 createSVGTransformFromMatrix(1 deselectAll(0 getEnclosureList(2
    getIntersectionList(2 pauseAnimations(0 setCurrentTime(1 unpauseAnimations(0`,
  "SVGSVGElement.prototype <animate> <animateTransform>": "getCurrentTime(0",
  "Navigator.prototype": `
    maxTouchPoints! scheduling! userActivation! geolocation! doNotTrack! webkitTemporaryStorage!
    webkitPersistentStorage! windowControlsOverlay! webdriver! pdfViewerEnabled! connection! getGamepads(0 sendBeacon(1
    vibrate(1 cpuPerformance! deprecatedRunAdAuctionEnforcesKAnonymity! protectedAudience! clipboard! credentials!
    keyboard! managed! mediaDevices! serviceWorker! virtualKeyboard! wakeLock! deviceMemory! userAgentData! locks!
    storage! gpu! login! ink! mediaCapabilities! permissions! devicePosture! hid! mediaSession! presentation! serial!
    usb! xr! storageBuckets! adAuctionComponents(1 runAdAuction(1 canLoadAdAuctionFencedFrame(0 clearAppBadge(0
    getBattery(0 getUserMedia(3 requestMIDIAccess(0 requestMediaKeySystemAccess(2 setAppBadge(0 webkitGetUserMedia(3
    clearOriginJoinedAdInterestGroups(1 createAuctionNonce(0 joinAdInterestGroup(1 leaveAdInterestGroup(0
    updateAdInterestGroups(0 deprecatedReplaceInURN(2 deprecatedURNToURL(1 getInstalledRelatedApps(0
    getInterestGroupAdAuctionData(1 registerProtocolHandler(2 unregisterProtocolHandler(2`,
  "Performance.prototype": `
    onresourcetimingbufferfull clearMarks(0 clearMeasures(0 clearResourceTimings(0 getEntries(0 getEntriesByName(1
    getEntriesByType(1 mark(1 measure(1 setResourceTimingBufferSize(1 timing! navigation! memory! eventCounts!
    interactionCount!`,
  "Screen.prototype": "availLeft! availTop! orientation! onchange isExtended!",
  "Crypto.prototype": "subtle!",
  "History.prototype": "scrollRestoration",
  "Range.prototype": "expand(0 getBoundingClientRect(0 getClientRects(0",
  "Selection.prototype": "direction! baseNode! baseOffset! extentNode! extentOffset! getComposedRanges(0 modify(0",
  "UIEvent.prototype": "sourceCapabilities! pseudoTarget!",
  "MouseEvent.prototype": "fromElement! toElement! layerX! layerY!",
  "WheelEvent.prototype": "wheelDeltaX! wheelDeltaY! wheelDelta! momentum!",
  "HTMLAnchorElement.prototype HTMLAreaElement.prototype <a>": "ping",
  "HTMLAnchorElement.prototype HTMLAreaElement.prototype HTMLIFrameElement.prototype HTMLImageElement.prototype HTMLLinkElement.prototype HTMLScriptElement.prototype <a>": `
    referrerPolicy`,
  "HTMLAnchorElement.prototype HTMLAreaElement.prototype HTMLButtonElement.prototype <a>": "interestForElement",
  "HTMLAnchorElement.prototype": "hrefTranslate",
  "HTMLAnchorElement.prototype HTMLAreaElement.prototype HTMLImageElement.prototype HTMLScriptElement.prototype": `
    attributionSrc`,
  "HTMLAreaElement.prototype <a>": "download",
  "HTMLButtonElement.prototype HTMLInputElement.prototype": `
    formAction formEnctype formMethod popoverTargetElement popoverTargetAction`,
  "HTMLButtonElement.prototype": "commandForElement command",
  "HTMLCanvasElement.prototype HTMLMediaElement.prototype": "captureStream(0",
  "HTMLCanvasElement.prototype": "transferControlToOffscreen(0",
  "HTMLDetailsElement.prototype": "name",
  "HTMLDialogElement.prototype": "returnValue closedBy close(0 requestClose(0 show(0 showModal(0",
  "HTMLElement.prototype": `
    inert spellcheck autocapitalize editContext contentEditable enterKeyHint isContentEditable! inputMode
    virtualKeyboardPolicy popover outerText writingSuggestions hidePopover(0 showPopover(0 togglePopover(0 autocorrect`,
  "HTMLElement.prototype HTMLScriptElement.prototype": "innerText",
  "HTMLEmbedElement.prototype HTMLObjectElement.prototype": "getSVGDocument(0",
  "HTMLFormElement.prototype HTMLSelectElement.prototype": "autocomplete",
  "HTMLFormElement.prototype": "encoding",
  "HTMLFormElement.prototype <a>": "rel relList",
  "HTMLIFrameElement.prototype": "sandbox csp allow credentialless allowPaymentRequest privateToken adAuctionHeaders",
  "HTMLIFrameElement.prototype HTMLImageElement.prototype HTMLMediaElement.prototype": "loading",
  "HTMLIFrameElement.prototype HTMLImageElement.prototype": "browsingTopics",
  "HTMLImageElement.prototype <image>": "decoding decode(0",
  "HTMLImageElement.prototype HTMLLinkElement.prototype HTMLScriptElement.prototype": "fetchPriority",
  "HTMLInputElement.prototype HTMLSourceElement.prototype": "height width",
  "HTMLInputElement.prototype": "webkitdirectory incremental webkitEntries!",
  "HTMLInputElement.prototype HTMLSelectElement.prototype": "showPicker(0",
  "HTMLInputElement.prototype HTMLTextAreaElement.prototype": "createValueRange(2",
  "HTMLLinkElement.prototype": "disabled as sizes imageSrcset imageSizes",
  "HTMLLinkElement.prototype HTMLScriptElement.prototype": "integrity",
  "HTMLLinkElement.prototype HTMLScriptElement.prototype HTMLStyleElement.prototype": "blocking",
  "HTMLMarqueeElement.prototype": "loop start(0 stop(0",
  "HTMLMediaElement.prototype": `
    error! preservesPitch controlsList webkitAudioDecodedByteCount! webkitVideoDecodedByteCount! onencrypted
    onwaitingforkey srcObject sinkId! remote! disableRemotePlayback setSinkId(1 mediaKeys! setMediaKeys(1`,
  "HTMLMetaElement.prototype": "media",
  "HTMLObjectElement.prototype": "contentWindow!",
  "HTMLScriptElement.prototype": "noModule async",
  "HTMLSlotElement.prototype": "assign(0",
  "HTMLTemplateElement.prototype": `
    shadowRootMode shadowRootDelegatesFocus shadowRootClonable shadowRootSerializable shadowRootCustomElementRegistry
    shadowRootSlotAssignment htmlFor shadowRootReferenceTarget`,
  "HTMLTrackElement.prototype": "track!",
  "HTMLVideoElement.prototype": `
    webkitDecodedFrameCount! webkitDroppedFrameCount! onenterpictureinpicture onleavepictureinpicture
    disablePictureInPicture cancelVideoFrameCallback(1 getVideoPlaybackQuality(0 requestPictureInPicture(0
    requestVideoFrameCallback(1`,
  "<a>": "target! hreflang type",
  "<a> <use> <image> <textPath> <linearGradient> <radialGradient> <pattern> <filter>": "href!",
  "<a> <g> <use> <image> <path> <rect> <circle> <ellipse> <line> <polyline> <polygon> <text> <tspan> <textPath> <foreignObject> <pattern> <animate> <animateTransform>": `
    requiredExtensions! systemLanguage!`,
  "<image> <pattern>": "preserveAspectRatio!",
  "<image>": "crossOrigin",
  "<path> <rect> <circle> <ellipse> <line> <polyline> <polygon>": `
    pathLength! getPointAtLength(1 getTotalLength(0 isPointInFill(0 isPointInStroke(0`,
  "<rect> <ellipse>": "rx! ry!",
  "<circle> <ellipse> <radialGradient>": "cx! cy!",
  "<circle> <radialGradient>": "r!",
  "<line> <linearGradient>": "x1! y1! x2! y2!",
  "<polyline> <polygon>": "points! animatedPoints!",
  "<text> <tspan>": "dx! dy! rotate!",
  "<text> <tspan> <textPath>": `
    textLength! lengthAdjust! getCharNumAtPosition(0 getComputedTextLength(0 getEndPositionOfChar(1 getExtentOfChar(1
    getNumberOfChars(0 getRotationOfChar(1 getStartPositionOfChar(1 getSubStringLength(2 selectSubString(2`,
  "<textPath>": "startOffset! method! spacing!",
  "<stop>": "offset!",
  "<linearGradient> <radialGradient>": "gradientUnits! gradientTransform! spreadMethod!",
  "<radialGradient>": "fx! fy! fr!",
  "<pattern>": "patternUnits! patternContentUnits! patternTransform! viewBox!",
  "<filter>": "filterUnits! primitiveUnits!",
  "<feTurbulence>": "baseFrequencyX! baseFrequencyY! numOctaves! seed! stitchTiles! type!",
  "<feTurbulence> <feGaussianBlur> <feDisplacementMap>": "result!",
  "<feGaussianBlur> <feDisplacementMap>": "in1!",
  "<feGaussianBlur>": "stdDeviationX! stdDeviationY! setStdDeviation(2",
  "<feDisplacementMap>": "in2! scale! xChannelSelector! yChannelSelector!",
  "<animate> <animateTransform>": `
    targetElement! onbegin onend onrepeat beginElement(0 beginElementAt(1 endElement(0 endElementAt(1
    getSimpleDuration(0 getStartTime(0`,
  "CanvasRenderingContext2D.prototype": `
    canvas! lang font textAlign textBaseline direction fontKerning fontStretch fontVariantCaps letterSpacing
    textRendering wordSpacing globalCompositeOperation filter imageSmoothingQuality strokeStyle fillStyle shadowColor
    lineCap lineJoin globalAlpha imageSmoothingEnabled shadowOffsetX shadowOffsetY shadowBlur lineWidth miterLimit
    lineDashOffset clip(0 createConicGradient(3 createImageData(1 createLinearGradient(4 createPattern(2
    createRadialGradient(6 drawFocusIfNeeded(1 drawImage(3 fill(0 fillText(3 getContextAttributes(0 getImageData(4
    getLineDash(0 getTransform(0 isContextLost(0 isPointInPath(2 isPointInStroke(2 measureText(1 reset(0 roundRect(4
    setLineDash(1 strokeText(3 arc(5 arcTo(5 beginPath(0 bezierCurveTo(6 clearRect(4 closePath(0 ellipse(7 fillRect(4
    lineTo(2 moveTo(2 putImageData(3 quadraticCurveTo(4 rect(4 resetTransform(0 restore(0 rotate(1 save(0 scale(2
    setTransform(0 stroke(0 strokeRect(4 transform(6 translate(2`,
  "OffscreenCanvas.prototype": `
    width height oncontextlost oncontextrestored convertToBlob(0 getContext(1 transferToImageBitmap(0`,
  "AudioContext.prototype": `
    baseLatency! outputLatency! onerror close(0 createMediaElementSource(1 createMediaStreamDestination(0
    createMediaStreamSource(1 getOutputTimestamp(0 resume(0 suspend(0 playbackStats! sinkId! onsinkchange setSinkId(1`,
  "BaseAudioContext.prototype": `
    destination! sampleRate! currentTime! listener! state! onstatechange createAnalyser(0 createBiquadFilter(0
    createBuffer(3 createBufferSource(0 createChannelMerger(0 createChannelSplitter(0 createConstantSource(0
    createConvolver(0 createDelay(0 createDynamicsCompressor(0 createGain(0 createIIRFilter(2 createOscillator(0
    createPanner(0 createPeriodicWave(2 createScriptProcessor(0 createStereoPanner(0 createWaveShaper(0
    decodeAudioData(1 renderQuantumSize! audioWorklet!`,
};

/** The capitalised names in the `globals` package that are not classes in Chromium. */
export const NOT_CLASSES = `
    AI AICreateMonitor AITextSession AudioSession BarcodeDetector Bluetooth BluetoothCharacteristicProperties
    BluetoothDevice BluetoothRemoteGATTCharacteristic BluetoothRemoteGATTDescriptor BluetoothRemoteGATTServer
    BluetoothRemoteGATTService BluetoothUUID CanvasCaptureMediaStream CanvasPaintEvent CookieDeprecationLabel CSS
    CSSFontFaceDescriptors CSSPageDescriptors ElementGeometryUpdateEvent ElementImage FileSystem
    FileSystemDirectoryEntry FileSystemDirectoryReader FileSystemEntry FileSystemFileEntry GamepadAxisMoveEvent
    GamepadButtonEvent GamepadPose GPUBufferUsage GPUColorWrite GPUMapMode GPUShaderStage GPUTextureUsage
    HTMLInstallElement InstallResultEvent MathMLAnchorElement MediaCapabilitiesInfo MediaKeyError
    MediaRecorderErrorEvent MediaStreamTrackAudioSourceNode ModelContext ModelGenericSession ModelManager MutationEvent
    NotifyPaintEvent PerformanceMarkConditional PERSISTENT RTCIceCandidatePair SharedStorage SharedStorageAppendMethod
    SharedStorageClearMethod SharedStorageDeleteMethod SharedStorageModifierMethod SharedStorageSetMethod
    SharedStorageWorklet SpeechRecognitionAlternative SpeechRecognitionResult SpeechRecognitionResultList Temporal
    TEMPORARY TimeEvent TrustedHTMLParserOptions TrustedParserOptions VTTRegion WebMCPEvent
    WebTransportDatagramsWritable WebTransportReceiveStream WebTransportSendGroup WebTransportSendStream`;

/** The members of both WebGL contexts, in order. `-` marks one of WebGL 1 alone, and `+` one of WebGL 2 alone. */
export const WEBGL_MEMBERS = `
    canvas! drawingBufferWidth! drawingBufferHeight! drawingBufferColorSpace unpackColorSpace DEPTH_BUFFER_BIT=256
    STENCIL_BUFFER_BIT=1024 COLOR_BUFFER_BIT=16384 POINTS=0 LINES=1 LINE_LOOP=2 LINE_STRIP=3 TRIANGLES=4
    TRIANGLE_STRIP=5 TRIANGLE_FAN=6 ZERO=0 ONE=1 SRC_COLOR=768 ONE_MINUS_SRC_COLOR=769 SRC_ALPHA=770
    ONE_MINUS_SRC_ALPHA=771 DST_ALPHA=772 ONE_MINUS_DST_ALPHA=773 DST_COLOR=774 ONE_MINUS_DST_COLOR=775
    SRC_ALPHA_SATURATE=776 FUNC_ADD=32774 BLEND_EQUATION=32777 BLEND_EQUATION_RGB=32777 BLEND_EQUATION_ALPHA=34877
    FUNC_SUBTRACT=32778 FUNC_REVERSE_SUBTRACT=32779 BLEND_DST_RGB=32968 BLEND_SRC_RGB=32969 BLEND_DST_ALPHA=32970
    BLEND_SRC_ALPHA=32971 CONSTANT_COLOR=32769 ONE_MINUS_CONSTANT_COLOR=32770 CONSTANT_ALPHA=32771
    ONE_MINUS_CONSTANT_ALPHA=32772 BLEND_COLOR=32773 ARRAY_BUFFER=34962 ELEMENT_ARRAY_BUFFER=34963
    ARRAY_BUFFER_BINDING=34964 ELEMENT_ARRAY_BUFFER_BINDING=34965 STREAM_DRAW=35040 STATIC_DRAW=35044 DYNAMIC_DRAW=35048
    BUFFER_SIZE=34660 BUFFER_USAGE=34661 CURRENT_VERTEX_ATTRIB=34342 FRONT=1028 BACK=1029 FRONT_AND_BACK=1032
    TEXTURE_2D=3553 CULL_FACE=2884 BLEND=3042 DITHER=3024 STENCIL_TEST=2960 DEPTH_TEST=2929 SCISSOR_TEST=3089
    POLYGON_OFFSET_FILL=32823 SAMPLE_ALPHA_TO_COVERAGE=32926 SAMPLE_COVERAGE=32928 NO_ERROR=0 INVALID_ENUM=1280
    INVALID_VALUE=1281 INVALID_OPERATION=1282 OUT_OF_MEMORY=1285 CW=2304 CCW=2305 LINE_WIDTH=2849
    ALIASED_POINT_SIZE_RANGE=33901 ALIASED_LINE_WIDTH_RANGE=33902 CULL_FACE_MODE=2885 FRONT_FACE=2886 DEPTH_RANGE=2928
    DEPTH_WRITEMASK=2930 DEPTH_CLEAR_VALUE=2931 DEPTH_FUNC=2932 STENCIL_CLEAR_VALUE=2961 STENCIL_FUNC=2962
    STENCIL_FAIL=2964 STENCIL_PASS_DEPTH_FAIL=2965 STENCIL_PASS_DEPTH_PASS=2966 STENCIL_REF=2967 STENCIL_VALUE_MASK=2963
    STENCIL_WRITEMASK=2968 STENCIL_BACK_FUNC=34816 STENCIL_BACK_FAIL=34817 STENCIL_BACK_PASS_DEPTH_FAIL=34818
    STENCIL_BACK_PASS_DEPTH_PASS=34819 STENCIL_BACK_REF=36003 STENCIL_BACK_VALUE_MASK=36004 STENCIL_BACK_WRITEMASK=36005
    VIEWPORT=2978 SCISSOR_BOX=3088 COLOR_CLEAR_VALUE=3106 COLOR_WRITEMASK=3107 UNPACK_ALIGNMENT=3317 PACK_ALIGNMENT=3333
    MAX_TEXTURE_SIZE=3379 MAX_VIEWPORT_DIMS=3386 SUBPIXEL_BITS=3408 RED_BITS=3410 GREEN_BITS=3411 BLUE_BITS=3412
    ALPHA_BITS=3413 DEPTH_BITS=3414 STENCIL_BITS=3415 POLYGON_OFFSET_UNITS=10752 POLYGON_OFFSET_FACTOR=32824
    TEXTURE_BINDING_2D=32873 SAMPLE_BUFFERS=32936 SAMPLES=32937 SAMPLE_COVERAGE_VALUE=32938 SAMPLE_COVERAGE_INVERT=32939
    COMPRESSED_TEXTURE_FORMATS=34467 DONT_CARE=4352 FASTEST=4353 NICEST=4354 GENERATE_MIPMAP_HINT=33170 BYTE=5120
    UNSIGNED_BYTE=5121 SHORT=5122 UNSIGNED_SHORT=5123 INT=5124 UNSIGNED_INT=5125 FLOAT=5126 DEPTH_COMPONENT=6402
    ALPHA=6406 RGB=6407 RGBA=6408 LUMINANCE=6409 LUMINANCE_ALPHA=6410 UNSIGNED_SHORT_4_4_4_4=32819
    UNSIGNED_SHORT_5_5_5_1=32820 UNSIGNED_SHORT_5_6_5=33635 FRAGMENT_SHADER=35632 VERTEX_SHADER=35633
    MAX_VERTEX_ATTRIBS=34921 MAX_VERTEX_UNIFORM_VECTORS=36347 MAX_VARYING_VECTORS=36348
    MAX_COMBINED_TEXTURE_IMAGE_UNITS=35661 MAX_VERTEX_TEXTURE_IMAGE_UNITS=35660 MAX_TEXTURE_IMAGE_UNITS=34930
    MAX_FRAGMENT_UNIFORM_VECTORS=36349 SHADER_TYPE=35663 DELETE_STATUS=35712 LINK_STATUS=35714 VALIDATE_STATUS=35715
    ATTACHED_SHADERS=35717 ACTIVE_UNIFORMS=35718 ACTIVE_ATTRIBUTES=35721 SHADING_LANGUAGE_VERSION=35724
    CURRENT_PROGRAM=35725 NEVER=512 LESS=513 EQUAL=514 LEQUAL=515 GREATER=516 NOTEQUAL=517 GEQUAL=518 ALWAYS=519
    KEEP=7680 REPLACE=7681 INCR=7682 DECR=7683 INVERT=5386 INCR_WRAP=34055 DECR_WRAP=34056 VENDOR=7936 RENDERER=7937
    VERSION=7938 NEAREST=9728 LINEAR=9729 NEAREST_MIPMAP_NEAREST=9984 LINEAR_MIPMAP_NEAREST=9985
    NEAREST_MIPMAP_LINEAR=9986 LINEAR_MIPMAP_LINEAR=9987 TEXTURE_MAG_FILTER=10240 TEXTURE_MIN_FILTER=10241
    TEXTURE_WRAP_S=10242 TEXTURE_WRAP_T=10243 TEXTURE=5890 TEXTURE_CUBE_MAP=34067 TEXTURE_BINDING_CUBE_MAP=34068
    TEXTURE_CUBE_MAP_POSITIVE_X=34069 TEXTURE_CUBE_MAP_NEGATIVE_X=34070 TEXTURE_CUBE_MAP_POSITIVE_Y=34071
    TEXTURE_CUBE_MAP_NEGATIVE_Y=34072 TEXTURE_CUBE_MAP_POSITIVE_Z=34073 TEXTURE_CUBE_MAP_NEGATIVE_Z=34074
    MAX_CUBE_MAP_TEXTURE_SIZE=34076 TEXTURE0=33984 TEXTURE1=33985 TEXTURE2=33986 TEXTURE3=33987 TEXTURE4=33988
    TEXTURE5=33989 TEXTURE6=33990 TEXTURE7=33991 TEXTURE8=33992 TEXTURE9=33993 TEXTURE10=33994 TEXTURE11=33995
    TEXTURE12=33996 TEXTURE13=33997 TEXTURE14=33998 TEXTURE15=33999 TEXTURE16=34000 TEXTURE17=34001 TEXTURE18=34002
    TEXTURE19=34003 TEXTURE20=34004 TEXTURE21=34005 TEXTURE22=34006 TEXTURE23=34007 TEXTURE24=34008 TEXTURE25=34009
    TEXTURE26=34010 TEXTURE27=34011 TEXTURE28=34012 TEXTURE29=34013 TEXTURE30=34014 TEXTURE31=34015 ACTIVE_TEXTURE=34016
    REPEAT=10497 CLAMP_TO_EDGE=33071 MIRRORED_REPEAT=33648 FLOAT_VEC2=35664 FLOAT_VEC3=35665 FLOAT_VEC4=35666
    INT_VEC2=35667 INT_VEC3=35668 INT_VEC4=35669 BOOL=35670 BOOL_VEC2=35671 BOOL_VEC3=35672 BOOL_VEC4=35673
    FLOAT_MAT2=35674 FLOAT_MAT3=35675 FLOAT_MAT4=35676 SAMPLER_2D=35678 SAMPLER_CUBE=35680
    VERTEX_ATTRIB_ARRAY_ENABLED=34338 VERTEX_ATTRIB_ARRAY_SIZE=34339 VERTEX_ATTRIB_ARRAY_STRIDE=34340
    VERTEX_ATTRIB_ARRAY_TYPE=34341 VERTEX_ATTRIB_ARRAY_NORMALIZED=34922 VERTEX_ATTRIB_ARRAY_POINTER=34373
    VERTEX_ATTRIB_ARRAY_BUFFER_BINDING=34975 IMPLEMENTATION_COLOR_READ_TYPE=35738 IMPLEMENTATION_COLOR_READ_FORMAT=35739
    COMPILE_STATUS=35713 LOW_FLOAT=36336 MEDIUM_FLOAT=36337 HIGH_FLOAT=36338 LOW_INT=36339 MEDIUM_INT=36340
    HIGH_INT=36341 FRAMEBUFFER=36160 RENDERBUFFER=36161 RGBA4=32854 RGB5_A1=32855 RGB565=36194 DEPTH_COMPONENT16=33189
    STENCIL_INDEX8=36168 DEPTH_STENCIL=34041 RENDERBUFFER_WIDTH=36162 RENDERBUFFER_HEIGHT=36163
    RENDERBUFFER_INTERNAL_FORMAT=36164 RENDERBUFFER_RED_SIZE=36176 RENDERBUFFER_GREEN_SIZE=36177
    RENDERBUFFER_BLUE_SIZE=36178 RENDERBUFFER_ALPHA_SIZE=36179 RENDERBUFFER_DEPTH_SIZE=36180
    RENDERBUFFER_STENCIL_SIZE=36181 FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE=36048 FRAMEBUFFER_ATTACHMENT_OBJECT_NAME=36049
    FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL=36050 FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE=36051
    COLOR_ATTACHMENT0=36064 DEPTH_ATTACHMENT=36096 STENCIL_ATTACHMENT=36128 DEPTH_STENCIL_ATTACHMENT=33306 NONE=0
    FRAMEBUFFER_COMPLETE=36053 FRAMEBUFFER_INCOMPLETE_ATTACHMENT=36054 FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT=36055
    FRAMEBUFFER_INCOMPLETE_DIMENSIONS=36057 FRAMEBUFFER_UNSUPPORTED=36061 FRAMEBUFFER_BINDING=36006
    RENDERBUFFER_BINDING=36007 MAX_RENDERBUFFER_SIZE=34024 INVALID_FRAMEBUFFER_OPERATION=1286 UNPACK_FLIP_Y_WEBGL=37440
    UNPACK_PREMULTIPLY_ALPHA_WEBGL=37441 CONTEXT_LOST_WEBGL=37442 UNPACK_COLORSPACE_CONVERSION_WEBGL=37443
    BROWSER_DEFAULT_WEBGL=37444 +READ_BUFFER=3074 +UNPACK_ROW_LENGTH=3314 +UNPACK_SKIP_ROWS=3315
    +UNPACK_SKIP_PIXELS=3316 +PACK_ROW_LENGTH=3330 +PACK_SKIP_ROWS=3331 +PACK_SKIP_PIXELS=3332 +COLOR=6144 +DEPTH=6145
    +STENCIL=6146 +RED=6403 +RGB8=32849 +RGBA8=32856 +RGB10_A2=32857 +TEXTURE_BINDING_3D=32874 +UNPACK_SKIP_IMAGES=32877
    +UNPACK_IMAGE_HEIGHT=32878 +TEXTURE_3D=32879 +TEXTURE_WRAP_R=32882 +MAX_3D_TEXTURE_SIZE=32883
    +UNSIGNED_INT_2_10_10_10_REV=33640 +MAX_ELEMENTS_VERTICES=33000 +MAX_ELEMENTS_INDICES=33001 +TEXTURE_MIN_LOD=33082
    +TEXTURE_MAX_LOD=33083 +TEXTURE_BASE_LEVEL=33084 +TEXTURE_MAX_LEVEL=33085 +MIN=32775 +MAX=32776
    +DEPTH_COMPONENT24=33190 +MAX_TEXTURE_LOD_BIAS=34045 +TEXTURE_COMPARE_MODE=34892 +TEXTURE_COMPARE_FUNC=34893
    +CURRENT_QUERY=34917 +QUERY_RESULT=34918 +QUERY_RESULT_AVAILABLE=34919 +STREAM_READ=35041 +STREAM_COPY=35042
    +STATIC_READ=35045 +STATIC_COPY=35046 +DYNAMIC_READ=35049 +DYNAMIC_COPY=35050 +MAX_DRAW_BUFFERS=34852
    +DRAW_BUFFER0=34853 +DRAW_BUFFER1=34854 +DRAW_BUFFER2=34855 +DRAW_BUFFER3=34856 +DRAW_BUFFER4=34857
    +DRAW_BUFFER5=34858 +DRAW_BUFFER6=34859 +DRAW_BUFFER7=34860 +DRAW_BUFFER8=34861 +DRAW_BUFFER9=34862
    +DRAW_BUFFER10=34863 +DRAW_BUFFER11=34864 +DRAW_BUFFER12=34865 +DRAW_BUFFER13=34866 +DRAW_BUFFER14=34867
    +DRAW_BUFFER15=34868 +MAX_FRAGMENT_UNIFORM_COMPONENTS=35657 +MAX_VERTEX_UNIFORM_COMPONENTS=35658 +SAMPLER_3D=35679
    +SAMPLER_2D_SHADOW=35682 +FRAGMENT_SHADER_DERIVATIVE_HINT=35723 +PIXEL_PACK_BUFFER=35051 +PIXEL_UNPACK_BUFFER=35052
    +PIXEL_PACK_BUFFER_BINDING=35053 +PIXEL_UNPACK_BUFFER_BINDING=35055 +FLOAT_MAT2x3=35685 +FLOAT_MAT2x4=35686
    +FLOAT_MAT3x2=35687 +FLOAT_MAT3x4=35688 +FLOAT_MAT4x2=35689 +FLOAT_MAT4x3=35690 +SRGB=35904 +SRGB8=35905
    +SRGB8_ALPHA8=35907 +COMPARE_REF_TO_TEXTURE=34894 +RGBA32F=34836 +RGB32F=34837 +RGBA16F=34842 +RGB16F=34843
    +VERTEX_ATTRIB_ARRAY_INTEGER=35069 +MAX_ARRAY_TEXTURE_LAYERS=35071 +MIN_PROGRAM_TEXEL_OFFSET=35076
    +MAX_PROGRAM_TEXEL_OFFSET=35077 +MAX_VARYING_COMPONENTS=35659 +TEXTURE_2D_ARRAY=35866
    +TEXTURE_BINDING_2D_ARRAY=35869 +R11F_G11F_B10F=35898 +UNSIGNED_INT_10F_11F_11F_REV=35899 +RGB9_E5=35901
    +UNSIGNED_INT_5_9_9_9_REV=35902 +TRANSFORM_FEEDBACK_BUFFER_MODE=35967
    +MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS=35968 +TRANSFORM_FEEDBACK_VARYINGS=35971
    +TRANSFORM_FEEDBACK_BUFFER_START=35972 +TRANSFORM_FEEDBACK_BUFFER_SIZE=35973
    +TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN=35976 +RASTERIZER_DISCARD=35977
    +MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS=35978 +MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS=35979
    +INTERLEAVED_ATTRIBS=35980 +SEPARATE_ATTRIBS=35981 +TRANSFORM_FEEDBACK_BUFFER=35982
    +TRANSFORM_FEEDBACK_BUFFER_BINDING=35983 +RGBA32UI=36208 +RGB32UI=36209 +RGBA16UI=36214 +RGB16UI=36215
    +RGBA8UI=36220 +RGB8UI=36221 +RGBA32I=36226 +RGB32I=36227 +RGBA16I=36232 +RGB16I=36233 +RGBA8I=36238 +RGB8I=36239
    +RED_INTEGER=36244 +RGB_INTEGER=36248 +RGBA_INTEGER=36249 +SAMPLER_2D_ARRAY=36289 +SAMPLER_2D_ARRAY_SHADOW=36292
    +SAMPLER_CUBE_SHADOW=36293 +UNSIGNED_INT_VEC2=36294 +UNSIGNED_INT_VEC3=36295 +UNSIGNED_INT_VEC4=36296
    +INT_SAMPLER_2D=36298 +INT_SAMPLER_3D=36299 +INT_SAMPLER_CUBE=36300 +INT_SAMPLER_2D_ARRAY=36303
    +UNSIGNED_INT_SAMPLER_2D=36306 +UNSIGNED_INT_SAMPLER_3D=36307 +UNSIGNED_INT_SAMPLER_CUBE=36308
    +UNSIGNED_INT_SAMPLER_2D_ARRAY=36311 +DEPTH_COMPONENT32F=36012 +DEPTH32F_STENCIL8=36013
    +FLOAT_32_UNSIGNED_INT_24_8_REV=36269 +FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING=33296
    +FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE=33297 +FRAMEBUFFER_ATTACHMENT_RED_SIZE=33298
    +FRAMEBUFFER_ATTACHMENT_GREEN_SIZE=33299 +FRAMEBUFFER_ATTACHMENT_BLUE_SIZE=33300
    +FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE=33301 +FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE=33302
    +FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE=33303 +FRAMEBUFFER_DEFAULT=33304 +UNSIGNED_INT_24_8=34042
    +DEPTH24_STENCIL8=35056 +UNSIGNED_NORMALIZED=35863 +DRAW_FRAMEBUFFER_BINDING=36006 +READ_FRAMEBUFFER=36008
    +DRAW_FRAMEBUFFER=36009 +READ_FRAMEBUFFER_BINDING=36010 +RENDERBUFFER_SAMPLES=36011
    +FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER=36052 +MAX_COLOR_ATTACHMENTS=36063 +COLOR_ATTACHMENT1=36065
    +COLOR_ATTACHMENT2=36066 +COLOR_ATTACHMENT3=36067 +COLOR_ATTACHMENT4=36068 +COLOR_ATTACHMENT5=36069
    +COLOR_ATTACHMENT6=36070 +COLOR_ATTACHMENT7=36071 +COLOR_ATTACHMENT8=36072 +COLOR_ATTACHMENT9=36073
    +COLOR_ATTACHMENT10=36074 +COLOR_ATTACHMENT11=36075 +COLOR_ATTACHMENT12=36076 +COLOR_ATTACHMENT13=36077
    +COLOR_ATTACHMENT14=36078 +COLOR_ATTACHMENT15=36079 +FRAMEBUFFER_INCOMPLETE_MULTISAMPLE=36182 +MAX_SAMPLES=36183
    +HALF_FLOAT=5131 +RG=33319 +RG_INTEGER=33320 +R8=33321 +RG8=33323 +R16F=33325 +R32F=33326 +RG16F=33327 +RG32F=33328
    +R8I=33329 +R8UI=33330 +R16I=33331 +R16UI=33332 +R32I=33333 +R32UI=33334 +RG8I=33335 +RG8UI=33336 +RG16I=33337
    +RG16UI=33338 +RG32I=33339 +RG32UI=33340 +VERTEX_ARRAY_BINDING=34229 +R8_SNORM=36756 +RG8_SNORM=36757
    +RGB8_SNORM=36758 +RGBA8_SNORM=36759 +SIGNED_NORMALIZED=36764 +COPY_READ_BUFFER=36662 +COPY_WRITE_BUFFER=36663
    +COPY_READ_BUFFER_BINDING=36662 +COPY_WRITE_BUFFER_BINDING=36663 +UNIFORM_BUFFER=35345 +UNIFORM_BUFFER_BINDING=35368
    +UNIFORM_BUFFER_START=35369 +UNIFORM_BUFFER_SIZE=35370 +MAX_VERTEX_UNIFORM_BLOCKS=35371
    +MAX_FRAGMENT_UNIFORM_BLOCKS=35373 +MAX_COMBINED_UNIFORM_BLOCKS=35374 +MAX_UNIFORM_BUFFER_BINDINGS=35375
    +MAX_UNIFORM_BLOCK_SIZE=35376 +MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS=35377
    +MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS=35379 +UNIFORM_BUFFER_OFFSET_ALIGNMENT=35380 +ACTIVE_UNIFORM_BLOCKS=35382
    +UNIFORM_TYPE=35383 +UNIFORM_SIZE=35384 +UNIFORM_BLOCK_INDEX=35386 +UNIFORM_OFFSET=35387 +UNIFORM_ARRAY_STRIDE=35388
    +UNIFORM_MATRIX_STRIDE=35389 +UNIFORM_IS_ROW_MAJOR=35390 +UNIFORM_BLOCK_BINDING=35391 +UNIFORM_BLOCK_DATA_SIZE=35392
    +UNIFORM_BLOCK_ACTIVE_UNIFORMS=35394 +UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES=35395
    +UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER=35396 +UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER=35398
    +INVALID_INDEX=4294967295 +MAX_VERTEX_OUTPUT_COMPONENTS=37154 +MAX_FRAGMENT_INPUT_COMPONENTS=37157
    +MAX_SERVER_WAIT_TIMEOUT=37137 +OBJECT_TYPE=37138 +SYNC_CONDITION=37139 +SYNC_STATUS=37140 +SYNC_FLAGS=37141
    +SYNC_FENCE=37142 +SYNC_GPU_COMMANDS_COMPLETE=37143 +UNSIGNALED=37144 +SIGNALED=37145 +ALREADY_SIGNALED=37146
    +TIMEOUT_EXPIRED=37147 +CONDITION_SATISFIED=37148 +WAIT_FAILED=37149 +SYNC_FLUSH_COMMANDS_BIT=1
    +VERTEX_ATTRIB_ARRAY_DIVISOR=35070 +ANY_SAMPLES_PASSED=35887 +ANY_SAMPLES_PASSED_CONSERVATIVE=36202
    +SAMPLER_BINDING=35097 +RGB10_A2UI=36975 +INT_2_10_10_10_REV=36255 +TRANSFORM_FEEDBACK=36386
    +TRANSFORM_FEEDBACK_PAUSED=36387 +TRANSFORM_FEEDBACK_ACTIVE=36388 +TRANSFORM_FEEDBACK_BINDING=36389
    +TEXTURE_IMMUTABLE_FORMAT=37167 +MAX_ELEMENT_INDEX=36203 +TEXTURE_IMMUTABLE_LEVELS=33503 +TIMEOUT_IGNORED=-1
    +MAX_CLIENT_WAIT_TIMEOUT_WEBGL=37447 activeTexture(1 attachShader(2 +beginQuery(2 +beginTransformFeedback(1
    bindAttribLocation(3 +bindBufferBase(3 +bindBufferRange(5 bindRenderbuffer(2 +bindSampler(2 +bindTransformFeedback(2
    +bindVertexArray(1 blendColor(4 blendEquation(1 blendEquationSeparate(2 blendFunc(2 blendFuncSeparate(4
    +blitFramebuffer(10 bufferData(3 bufferSubData(3 checkFramebufferStatus(1 +clientWaitSync(3 compileShader(1
    compressedTexImage2D(7 +compressedTexImage3D(8 compressedTexSubImage2D(8 +compressedTexSubImage3D(10
    +copyBufferSubData(5 copyTexImage2D(8 copyTexSubImage2D(8 +copyTexSubImage3D(9 createBuffer(0 createFramebuffer(0
    createProgram(0 +createQuery(0 createRenderbuffer(0 +createSampler(0 createShader(1 createTexture(0
    +createTransformFeedback(0 +createVertexArray(0 cullFace(1 deleteBuffer(1 deleteFramebuffer(1 deleteProgram(1
    +deleteQuery(1 deleteRenderbuffer(1 +deleteSampler(1 deleteShader(1 +deleteSync(1 deleteTexture(1
    +deleteTransformFeedback(1 +deleteVertexArray(1 depthFunc(1 depthMask(1 depthRange(2 detachShader(2 disable(1
    +drawArraysInstanced(4 +drawElementsInstanced(5 +drawRangeElements(6 enable(1 +endQuery(1 +endTransformFeedback(0
    +fenceSync(2 finish(0 flush(0 framebufferRenderbuffer(4 framebufferTexture2D(5 +framebufferTextureLayer(5
    frontFace(1 generateMipmap(1 getActiveAttrib(2 getActiveUniform(2 +getActiveUniformBlockName(2
    +getActiveUniformBlockParameter(3 +getActiveUniforms(3 getAttachedShaders(1 getAttribLocation(2 getBufferParameter(2
    +getBufferSubData(3 getContextAttributes(0 getError(0 getExtension(1 +getFragDataLocation(2
    getFramebufferAttachmentParameter(3 +getIndexedParameter(2 +getInternalformatParameter(3 getParameter(1
    getProgramInfoLog(1 getProgramParameter(2 +getQuery(2 +getQueryParameter(2 getRenderbufferParameter(2
    +getSamplerParameter(2 getShaderInfoLog(1 getShaderParameter(2 getShaderPrecisionFormat(2 getShaderSource(1
    getSupportedExtensions(0 +getSyncParameter(2 getTexParameter(2 +getTransformFeedbackVarying(2 getUniform(2
    +getUniformBlockIndex(2 +getUniformIndices(2 getUniformLocation(2 getVertexAttrib(2 getVertexAttribOffset(2 hint(2
    +invalidateFramebuffer(2 +invalidateSubFramebuffer(6 isBuffer(1 isContextLost(0 isEnabled(1 isFramebuffer(1
    isProgram(1 +isQuery(1 isRenderbuffer(1 +isSampler(1 isShader(1 +isSync(1 isTexture(1 +isTransformFeedback(1
    +isVertexArray(1 lineWidth(1 linkProgram(1 +pauseTransformFeedback(0 pixelStorei(2 polygonOffset(2 +readBuffer(1
    readPixels(7 renderbufferStorage(4 +renderbufferStorageMultisample(5 +resumeTransformFeedback(0 sampleCoverage(2
    +samplerParameterf(3 +samplerParameteri(3 shaderSource(2 stencilFunc(3 stencilFuncSeparate(4 stencilMask(1
    stencilMaskSeparate(2 stencilOp(3 stencilOpSeparate(4 texImage2D(6 +texImage3D(10 texParameterf(3 texParameteri(3
    +texStorage2D(5 +texStorage3D(6 texSubImage2D(7 +texSubImage3D(11 +transformFeedbackVaryings(3 +uniform1ui(2
    +uniform2ui(3 +uniform3ui(4 +uniform4ui(5 +uniformBlockBinding(3 useProgram(1 validateProgram(1
    +vertexAttribDivisor(2 +vertexAttribI4i(5 +vertexAttribI4ui(5 +vertexAttribIPointer(5 +waitSync(3 bindBuffer(2
    bindFramebuffer(2 bindTexture(2 clear(1 +clearBufferfi(4 +clearBufferfv(3 +clearBufferiv(3 +clearBufferuiv(3
    clearColor(4 clearDepth(1 clearStencil(1 colorMask(4 disableVertexAttribArray(1 drawArrays(3 +drawBuffers(1
    drawElements(4 enableVertexAttribArray(1 scissor(4 uniform1f(2 uniform1fv(2 uniform1i(2 uniform1iv(2 +uniform1uiv(2
    uniform2f(3 uniform2fv(2 uniform2i(3 uniform2iv(2 +uniform2uiv(2 uniform3f(4 uniform3fv(2 uniform3i(4 uniform3iv(2
    +uniform3uiv(2 uniform4f(5 uniform4fv(2 uniform4i(5 uniform4iv(2 +uniform4uiv(2 uniformMatrix2fv(3
    +uniformMatrix2x3fv(3 +uniformMatrix2x4fv(3 uniformMatrix3fv(3 +uniformMatrix3x2fv(3 +uniformMatrix3x4fv(3
    uniformMatrix4fv(3 +uniformMatrix4x2fv(3 +uniformMatrix4x3fv(3 vertexAttrib1f(2 vertexAttrib1fv(2 vertexAttrib2f(3
    vertexAttrib2fv(2 vertexAttrib3f(4 vertexAttrib3fv(2 vertexAttrib4f(5 vertexAttrib4fv(2 +vertexAttribI4iv(2
    +vertexAttribI4uiv(2 vertexAttribPointer(6 viewport(4 drawingBufferFormat! -RGB8=32849 -RGBA8=32856
    drawingBufferStorage(3 makeXRCompatible(0`;
